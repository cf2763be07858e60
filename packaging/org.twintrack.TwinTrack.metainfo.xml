<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.twintrack.TwinTrack</id>
  <name>TwinTrack</name>
  <summary>Make a simulated vehicle drive like the real one</summary>
  <summary xml:lang="ko">시뮬레이션 차량이 실제 차량처럼 달리게 합니다</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Load drive logs, mask their bad stretches, train in the background, compare real with simulated traces, and
      export the parameter sheet for your simulator. Every value comes with a 95% interval and a status.
    </p>
    <p xml:lang="ko">
      주행 로그를 불러와 나쁜 구간을 마스크하고, 백그라운드에서 학습한 뒤, 실측과 시뮬레이션 파형을 비교하여
      시뮬레이터용 파라미터 시트를 내보냅니다. 모든 값에 95% 구간과 상태가 표시됩니다.
    </p>
  </description>
  <launchable type="desktop-id">org.twintrack.TwinTrack.desktop</launchable>
  <provides>
    <binary>twintrack</binary>
    <mediatype>application/x-twintrack-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
