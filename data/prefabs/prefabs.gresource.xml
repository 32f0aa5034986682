<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/castellan_editor/Castellan/prefabs">
    <file>drawbridge.prefab</file>
    <file>flag.prefab</file>
    <file>gate.prefab</file>
    <file>house.prefab</file>
    <file>keep.prefab</file>
    <file>round-tower.prefab</file>
    <file>tower.prefab</file>
  </gresource>
</gresources>
