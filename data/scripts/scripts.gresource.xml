<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/castellan_editor/Castellan/scripts">
    <file>end.bat</file>
    <file>find-game.bat</file>
    <file>install.bat</file>
    <file>uninstall.bat</file>
  </gresource>
</gresources>
