<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.chronoscope.Chronoscope</id>
  <name>Chronoscope</name>
  <summary>Explore time-course gene expression</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Chronoscope is for bench biologists who have gene expression measured over time. It needs no programming, and
      draws the figures for a paper. It answers five questions:
    </p>
    <ul>
      <li>When were my samples really taken?</li>
      <li>What happens in which order?</li>
      <li>Which genes oscillate?</li>
      <li>What differs between my conditions?</li>
      <li>Which time points should I measure next?</li>
    </ul>
  </description>
  <launchable type="desktop-id">chronoscope.desktop</launchable>
  <provides>
    <binary>chronoscope</binary>
    <binary>chronoscope-cli</binary>
    <mediatype>application/x-chronoscope-project</mediatype>
    <mediatype>application/x-chronoscope-reference</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
