<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mudlark.Mudlark</id>
  <name>Mudlark</name>
  <summary>{desktop.summary}</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>{desktop.description}</p>
    <p>{desktop.privacy}</p>
  </description>
  <launchable type="desktop-id">app.mudlark.Mudlark.desktop</launchable>
  <provides>
    <binary>mudlark</binary>
    <mediatype>application/x-mudlark</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
