<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mudlark">
    <comment>{file.type.mudlark}</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.mudlark.Mudlark"/>
    <glob pattern="*.mudlark"/>
  </mime-type>
</mime-info>
