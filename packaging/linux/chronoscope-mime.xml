<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chronoscope-project">
    <comment>Chronoscope project</comment>
    <comment xml:lang="de">Chronoscope-Projekt</comment>
    <sub-class-of type="application/zip"/>
    <icon name="chronoscope"/>
    <glob pattern="*.chronoscope"/>
  </mime-type>
  <mime-type type="application/x-chronoscope-reference">
    <comment>Chronoscope reference</comment>
    <comment xml:lang="de">Chronoscope-Referenz</comment>
    <sub-class-of type="application/zip"/>
    <icon name="chronoscope"/>
    <glob pattern="*.chronoref"/>
  </mime-type>
</mime-info>
