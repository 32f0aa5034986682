<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/castellan_editor/Castellan">
    <file>playtest.css</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">armies-panel.ui</file>
    <file preprocess="xml-stripblanks">byte-palette.ui</file>
    <file preprocess="xml-stripblanks">command-search.ui</file>
    <file preprocess="xml-stripblanks">counties-panel.ui</file>
    <file preprocess="xml-stripblanks">county-form.ui</file>
    <file preprocess="xml-stripblanks">details-panel.ui</file>
    <file preprocess="xml-stripblanks">generator-dialog.ui</file>
    <file preprocess="xml-stripblanks">history-button.ui</file>
    <file preprocess="xml-stripblanks">inspector.ui</file>
    <file preprocess="xml-stripblanks">mod-card.ui</file>
    <file preprocess="xml-stripblanks">mod-dialog.ui</file>
    <file preprocess="xml-stripblanks">mod-row.ui</file>
    <file preprocess="xml-stripblanks">mods-page.ui</file>
    <file preprocess="xml-stripblanks">notices.ui</file>
    <file preprocess="xml-stripblanks">pack-dialog.ui</file>
    <file preprocess="xml-stripblanks">placer.ui</file>
    <file preprocess="xml-stripblanks">play-form.ui</file>
    <file preprocess="xml-stripblanks">playtest-page.ui</file>
    <file preprocess="xml-stripblanks">poster-dialog.ui</file>
    <file preprocess="xml-stripblanks">problems-panel.ui</file>
    <file preprocess="xml-stripblanks">record-list.ui</file>
    <file preprocess="xml-stripblanks">reference-bar.ui</file>
    <file preprocess="xml-stripblanks">routes-panel.ui</file>
    <file preprocess="xml-stripblanks">timeline.ui</file>
    <file preprocess="xml-stripblanks">toolbar.ui</file>
    <file preprocess="xml-stripblanks">trace-dialog.ui</file>
    <file preprocess="xml-stripblanks">verdict-panel.ui</file>
    <file preprocess="xml-stripblanks">versions-dialog.ui</file>
    <file preprocess="xml-stripblanks">view-menus.ui</file>
    <file preprocess="xml-stripblanks">welcome.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">scenario-dialog.ui</file>
    <file preprocess="xml-stripblanks">scenario-panel.ui</file>
    <file preprocess="xml-stripblanks">workspace.ui</file>
  </gresource>
  <gresource prefix="/io/github/castellan_editor/Castellan/icons/scalable/actions">
    <file alias="cst-brush-symbolic.svg">icons/cst-brush-symbolic.svg</file>
    <file alias="cst-castle-symbolic.svg">icons/cst-castle-symbolic.svg</file>
    <file alias="cst-coast-symbolic.svg">icons/cst-coast-symbolic.svg</file>
    <file alias="cst-crown-symbolic.svg">icons/cst-crown-symbolic.svg</file>
    <file alias="cst-dice-symbolic.svg">icons/cst-dice-symbolic.svg</file>
    <file alias="cst-ellipse-symbolic.svg">icons/cst-ellipse-symbolic.svg</file>
    <file alias="cst-eraser-symbolic.svg">icons/cst-eraser-symbolic.svg</file>
    <file alias="cst-fill-symbolic.svg">icons/cst-fill-symbolic.svg</file>
    <file alias="cst-fit-symbolic.svg">icons/cst-fit-symbolic.svg</file>
    <file alias="cst-flip-horizontal-symbolic.svg">icons/cst-flip-horizontal-symbolic.svg</file>
    <file alias="cst-flip-vertical-symbolic.svg">icons/cst-flip-vertical-symbolic.svg</file>
    <file alias="cst-grid-symbolic.svg">icons/cst-grid-symbolic.svg</file>
    <file alias="cst-layers-symbolic.svg">icons/cst-layers-symbolic.svg</file>
    <file alias="cst-line-symbolic.svg">icons/cst-line-symbolic.svg</file>
    <file alias="cst-map-symbolic.svg">icons/cst-map-symbolic.svg</file>
    <file alias="cst-move-symbolic.svg">icons/cst-move-symbolic.svg</file>
    <file alias="cst-rectangle-symbolic.svg">icons/cst-rectangle-symbolic.svg</file>
    <file alias="cst-rotate-symbolic.svg">icons/cst-rotate-symbolic.svg</file>
    <file alias="cst-same-symbolic.svg">icons/cst-same-symbolic.svg</file>
    <file alias="cst-select-symbolic.svg">icons/cst-select-symbolic.svg</file>
    <file alias="cst-siege-symbolic.svg">icons/cst-siege-symbolic.svg</file>
    <file alias="cst-stamp-symbolic.svg">icons/cst-stamp-symbolic.svg</file>
    <file alias="cst-swords-symbolic.svg">icons/cst-swords-symbolic.svg</file>
    <file alias="cst-symmetry-symbolic.svg">icons/cst-symmetry-symbolic.svg</file>
    <file alias="cst-wand-symbolic.svg">icons/cst-wand-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/castellan_editor/Castellan/icons">
    <file>scalable/apps/io.github.castellan_editor.Castellan.svg</file>
  </gresource>
</gresources>
