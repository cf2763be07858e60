<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twintrack-project">
    <comment>TwinTrack project</comment>
    <comment xml:lang="ko">TwinTrack 프로젝트</comment>
    <sub-class-of type="application/x-hdf"/>
    <icon name="org.twintrack.TwinTrack"/>
    <glob pattern="*.twintrack"/>
  </mime-type>
</mime-info>
