<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mudlark.Mudlark</id>
  <name>Mudlark</name>
  <summary>Two dice games, with exact winning chances at every throw</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play Stuck in the Mud and Chance Race round one screen, and see each player's exact
      chance of winning after every throw. Past games can be replayed, and the Lab compares
      simulated games with the exact answers.
    </p>
    <p>Players and games stay on this computer. Mudlark never uses the network.</p>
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
