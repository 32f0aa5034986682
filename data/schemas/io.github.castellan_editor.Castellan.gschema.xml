<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="io.github.castellan_editor.Castellan.Season">
    <value nick="spring" value="0"/>
    <value nick="summer" value="1"/>
    <value nick="autumn" value="2"/>
    <value nick="winter" value="3"/>
  </enum>
  <schema id="io.github.castellan_editor.Castellan" path="/io/github/castellan_editor/Castellan/">
    <key name="version" type="u">
      <default>1</default>
      <summary>Version of these settings</summary>
    </key>
    <key name="window-width" type="i">
      <default>1360</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>820</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="show-records" type="b">
      <default>true</default>
      <summary>Whether the list of maps and castles is shown</summary>
    </key>
    <key name="show-legend" type="b">
      <default>true</default>
      <summary>Whether the legend is unfolded</summary>
    </key>
    <key name="view" type="s">
      <default>"game"</default>
      <summary>“game”, “square”, “visible” or the name of a plane</summary>
    </key>
    <key name="grid" type="b">
      <default>false</default>
      <summary>Whether the grid is shown</summary>
    </key>
    <key name="show-problems" type="b">
      <default>true</default>
      <summary>Whether problems are marked on the canvas</summary>
    </key>
    <key name="game-art" type="b">
      <default>true</default>
      <summary>Whether to draw with the game’s art when the folder has it</summary>
    </key>
    <key name="season" enum="io.github.castellan_editor.Castellan.Season">
      <default>"spring"</default>
      <summary>The season in which maps are drawn</summary>
    </key>
    <key name="overlays" type="a{sb}">
      <default>{}</default>
      <summary>Overlays that were switched on or off, by id</summary>
    </key>
    <key name="dismissed-warnings" type="a{sas}">
      <default>{}</default>
      <summary>For each file and record, the rule, cell and subject of each dismissed warning</summary>
    </key>
    <key name="references" type="a(ayayddddd)">
      <default>[]</default>
      <summary>For each map, the path, middle, width, turn and opacity of its reference picture</summary>
    </key>
    <key name="recent" type="a(ays)">
      <default>[]</default>
      <summary>Path and name of each recent place, latest first</summary>
    </key>
    <key name="extra-folder" type="ay">
      <default>b""</default>
      <summary>The CD folder, which is searched last</summary>
    </key>
    <key name="told-about-damage" type="b">
      <default>false</default>
      <summary>Whether the note on how long siege damage lasts was dismissed</summary>
    </key>
    <key name="mod-author" type="s">
      <default>""</default>
      <summary>The author of the mod that was exported last</summary>
    </key>
    <key name="mod-exports" type="a(ay(ssssa{sb}))">
      <default>[]</default>
      <summary>For each game folder, its mod’s name, author, version, description and ticks</summary>
    </key>
    <key name="play-commands" type="a(ay(sb))">
      <default>[]</default>
      <summary>For each game folder, the command that was accepted, and whether the user typed it</summary>
    </key>
  </schema>
</schemalist>
