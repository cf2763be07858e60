<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Report</name>
    <message>
        <source>%1: calibration report, TwinTrack %2</source>
        <translation>%1: 캘리브레이션 보고서, TwinTrack %2</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>차량</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 구간</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Calibration report. Only values that are identified or given are results. Grey ones are those that the logs determine weakly or not at all.</source>
        <translation>캘리브레이션 보고서입니다. 식별되었거나 입력된 값만 결과입니다. 회색 값은 로그로 약하게만 정해지거나 전혀 정해지지 않는 값입니다.</translation>
    </message>
    <message>
        <source>Main figures</source>
        <translation>주요 수치</translation>
    </message>
    <message>
        <source>The project&apos;s logs or masks have changed since this calibration. The overlays show them as they are now, and the tables as they were.</source>
        <translation>이 캘리브레이션 이후 프로젝트의 로그나 마스크가 바뀌었습니다. 그래프는 현재 상태를, 표는 당시 상태를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>The simulator runs with exactly the sheet&apos;s values, on driver inputs alone, and restarts from the measured state after each horizon. Hold is the RMSE of keeping that start state, which any model must beat. Masked samples do not count.</source>
        <translation>시뮬레이터는 시트의 값 그대로 운전자 입력만으로 실행되며, 예측 구간이 끝날 때마다 측정된 상태에서 다시 시작합니다. ‘유지’는 그 시작 상태를 그대로 두었을 때의 RMSE로, 어떤 모델이든 이보다 나아야 합니다. 마스크한 샘플은 제외됩니다.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>예측 구간</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>This log cannot be simulated. %1</source>
        <translation>이 로그는 시뮬레이션할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>%1 (training)</source>
        <translation>%1 (학습)</translation>
    </message>
    <message>
        <source>%1 (validation)</source>
        <translation>%1 (검증)</translation>
    </message>
    <message>
        <source>Red is real, blue is simulated and black is masked. The simulator restarts every %1 s. Time counts from the start of the log.</source>
        <translation>빨강은 실측, 파랑은 시뮬레이션, 검정은 마스크입니다. 시뮬레이터는 %1 s마다 다시 시작합니다. 시간은 로그의 시작부터 셉니다.</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>파라미터: %1</translation>
    </message>
    <message>
        <source>Known only together</source>
        <translation>함께로만 정해지는 값</translation>
    </message>
    <message>
        <source>With</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>상관계수</translation>
    </message>
    <message>
        <source>all</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Not masked, but kept for validation</source>
        <translation>마스크하지 않고 검증용으로 남김</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>Nothing was masked.</source>
        <translation>마스크한 구간이 없습니다.</translation>
    </message>
    <message>
        <source>Times are on each log&apos;s own clock.</source>
        <translation>시간은 각 로그 자체의 시계 기준입니다.</translation>
    </message>
    <message>
        <source>Start [s]</source>
        <translation>시작 [s]</translation>
    </message>
    <message>
        <source>End [s]</source>
        <translation>끝 [s]</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>방법</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, 시드 %2</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>시뮬레이터</translation>
    </message>
    <message>
        <source>%1, in %2 runs</source>
        <translation>%1, %2회 실행</translation>
    </message>
    <message>
        <source>Model terms</source>
        <translation>모델 항</translation>
    </message>
    <message>
        <source>Training log</source>
        <translation>학습 로그</translation>
    </message>
    <message>
        <source>Validation log</source>
        <translation>검증 로그</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>항목</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Page %1</source>
        <translation>%1쪽</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>TyreCharts</name>
    <message>
        <source>Pure slip angle</source>
        <translation>순수 슬립각</translation>
    </message>
    <message>
        <source>Pure slip ratio</source>
        <translation>순수 슬립률</translation>
    </message>
    <message>
        <source>Combined slip</source>
        <translation>복합 슬립</translation>
    </message>
    <message>
        <source>Slip angle</source>
        <translation>슬립각</translation>
    </message>
    <message>
        <source>Slip ratio</source>
        <translation>슬립률</translation>
    </message>
    <message>
        <source>Fx</source>
        <translation>Fx</translation>
    </message>
    <message>
        <source>Fy</source>
        <translation>Fy</translation>
    </message>
    <message>
        <source>%1: no sweep</source>
        <translation>%1: 스윕 없음</translation>
    </message>
    <message>
        <source>%1 N</source>
        <translation>%1 N</translation>
    </message>
    <message>
        <source>At held slip angles</source>
        <translation>슬립각 고정</translation>
    </message>
    <message>
        <source>At held slip ratios</source>
        <translation>슬립률 고정</translation>
    </message>
    <message>
        <source>Friction ellipse</source>
        <translation>마찰 타원</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>하중</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>시험기</translation>
    </message>
    <message>
        <source>Cornering stiffness</source>
        <translation>코너링 강성</translation>
    </message>
    <message>
        <source>Slip stiffness</source>
        <translation>슬립 강성</translation>
    </message>
    <message>
        <source>Peak Fy over load</source>
        <translation>하중 대비 최대 Fy</translation>
    </message>
    <message>
        <source>Peak Fx over load</source>
        <translation>하중 대비 최대 Fx</translation>
    </message>
    <message>
        <source>Outside its range</source>
        <translation>유효 범위 밖</translation>
    </message>
    <message>
        <source>%1 less the rig</source>
        <translation>%1 − 시험기</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 편집</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write it with a decimal point, such as 1500.5.</source>
        <translation>“%1”은(는) 숫자가 아닙니다. 1500.5처럼 소수점을 써서 입력하세요.</translation>
    </message>
    <message>
        <source>Three-phase pipeline</source>
        <translation>3단계 파이프라인</translation>
    </message>
    <message>
        <source>Direct least squares</source>
        <translation>직접 최소제곱</translation>
    </message>
    <message>
        <source>PINN estimator</source>
        <translation>PINN 추정기</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>차체</translation>
    </message>
    <message>
        <source>Tyres</source>
        <translation>타이어</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>조향</translation>
    </message>
    <message>
        <source>Suspension</source>
        <translation>서스펜션</translation>
    </message>
    <message>
        <source>Powertrain</source>
        <translation>파워트레인</translation>
    </message>
    <message>
        <source>Drive map</source>
        <translation>구동 맵</translation>
    </message>
    <message>
        <source>Brakes</source>
        <translation>브레이크</translation>
    </message>
    <message>
        <source>Handling, derived</source>
        <translation>핸들링 (유도값)</translation>
    </message>
    <message>
        <source>Sensors, not the vehicle</source>
        <translation>센서 (차량 특성 아님)</translation>
    </message>
    <message>
        <source>Road and load, not the vehicle</source>
        <translation>노면과 적재 (차량 특성 아님)</translation>
    </message>
    <message>
        <source>training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>홀드아웃</translation>
    </message>
    <message>
        <source>%1 s windows</source>
        <translation>%1 s 구간</translation>
    </message>
    <message>
        <source>free run</source>
        <translation>연속 실행</translation>
    </message>
    <message>
        <source>given</source>
        <translation>입력값</translation>
    </message>
    <message>
        <source>You gave this value, and it was held fixed.</source>
        <translation>직접 입력한 값이며, 고정되어 있었습니다.</translation>
    </message>
    <message>
        <source>identified</source>
        <translation>식별됨</translation>
    </message>
    <message>
        <source>The logs determine this value.</source>
        <translation>로그로 정해지는 값입니다.</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>약함</translation>
    </message>
    <message>
        <source>The logs say little about this value.</source>
        <translation>로그에 이 값에 대한 정보가 거의 없습니다.</translation>
    </message>
    <message>
        <source>at bound</source>
        <translation>경계값</translation>
    </message>
    <message>
        <source>The fit ended on a bound, so this is a limit and not an estimate.</source>
        <translation>피팅이 경계에서 끝났으므로, 추정값이 아니라 한계값입니다.</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>가정값</translation>
    </message>
    <message>
        <source>The logs cannot tell this value, or it scales with a mass that they cannot tell.</source>
        <translation>로그로 알 수 없는 값이거나, 로그로 알 수 없는 질량에 비례하는 값입니다.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>--mask: &quot;{}&quot; names {} of the logs. Write LOG:START-END, with the log&apos;s path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet also has the drive map and the values that are assumed.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error over hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --vehicle, --train and --out, or name a project to calibrate again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--threads must be 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit a simulated vehicle to drive logs, and save the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project to calibrate again; options add to it or change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is known of the vehicle, as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs that are only scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these seconds of a log out of training and scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same result. Default: 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: every core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project to write. Default: the one that was named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON in place of tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find spikes, dropouts, gaps and other faults in a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files of one drive</source>
        <translation>한 주행의 파일들</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TwinTrack makes a simulated vehicle drive like the real one. With no command, it opens its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TwinTrack {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project or logs to open in the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is no such command or file. See twintrack --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --out for the canonical CSV, or --save-profile for a mapping to check first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rate must be above 0 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote {}, with these guesses and fixes in it. Check it, then pass it with --profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the files of one drive as a canonical CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files of the drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resample to this rate; without it, every channel keeps its own times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canonical CSV to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the proposed mapping as a profile, in place of converting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: this project has no sheet yet. Make one with: twintrack calibrate {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is no run {}. Choose from 1 to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a project&apos;s parameter sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A calibrated project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which training run, from 1. Default: the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to map the columns: a profile&apos;s file, or vbox, carsim or carmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal definitions for raw CAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the channels of a log, as the file has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--mask: &quot;{}&quot; is not START-END. Give two rising times in seconds, such as 12.5-20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--mask: {} lies outside {}, whose time runs from {:.3f} to {:.3f} s. Give times as the log has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>시뮬레이션 중</translation>
    </message>
    <message>
        <source>Drive a sheet&apos;s vehicle with a log&apos;s inputs, and score it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log with the driver&apos;s inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these seconds out of the run and its scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart from the measured state this often; 0 is one free run. Default: 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the scores as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard output cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column is fz, slip_ratio, slip_angle, camber, pressure, fx, fy or sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of a channel, such as fz=lbf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig data: CSV, xlsx, .mat, .dat or TYDEX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data&apos;s signs, if not worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a channel, = and a value, such as fz=Load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--exclude {}: the sweeps are numbered 1 to {}. See twintrack tyre sweeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit and evaluate tyre models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the sweeps of rig data, and what each can identify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the Magic Formula or a network to rig data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full Magic Formula (the default), 36 of its coefficients, or a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out a sweep, by its number in tyre sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the split, and of the network&apos;s starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cores to use; all by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .tir, or a .json for a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a tyre&apos;s forces at a table of points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .tir, or a network&apos;s .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of fz, slip_ratio, slip_angle, camber and pressure, in ISO axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same table as CSV, with fx and fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see twintrack --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: cannot be written ({}). Any earlier file of that name is unchanged. Check the folder, its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this is a folder. Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: cannot be opened ({}). Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this is not an ordinary file. Name a file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: its folder does not exist. Create it, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this file is an input, and is never replaced. Choose another name for the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;format&quot; must be a whole number from 1 up, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format {:.0f}, and this TwinTrack reads up to {}. Use a newer TwinTrack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: it is nested more than {} deep, so it is none of TwinTrack&apos;s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} is given twice. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the file is empty. Save or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this is not UTF-8 text. Save it with the encoding UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this is not valid JSON: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training logs have too little driving forwards to learn the powertrain from. Add a log, remove a mask, or check the roles of vx and gear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is nothing to calibrate. A log needs throttle and vx, or steering, vx and yaw_rate. Give its channels those roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: it has no motion to start from. Give the forward speed the role vx, or give a position and heading the roles x, y and yaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: it has none of the driver inputs that the vehicle is calibrated for ({}{}{}). Give its channels those roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: it spans {:.1f} hours, and the limit for one log is 24. Check the unit of its time column, or split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: a block is cut off or damaged here. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: {}. Correct the line, or save the DBC again from its editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it defines no message (BO_). Name the DBC of this bus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are raw CAN frames. Name the DBC file that defines their signals (--dbc FILE).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its channels are described in {}, which cannot be opened. Copy that file beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File.At.{} in its info file has no name or an unknown type. Export the results again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its records have {} bytes, but its info file describes {}. Use the info file that was written with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be read. The file is cut off, damaged, open in another program, or compressed with a filter other than gzip. Save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than {} channels, which is the limit. Export only the channels you need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds more than {} values, which is the limit. Export a shorter stretch or fewer channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to more than {} GB, which is the limit. Export a shorter stretch or fewer channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder. Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be opened ({}). Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty. Save or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than {} GB, which is the limit. Split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be opened ({}). Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this MATLAB file is cut off or damaged. Save or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its variable {} is damaged. Save or copy the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this MATLAB file is damaged ({}). Save or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than {} cells and fields, which is the limit. Save each channel as one array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: no sound {}{}block starts here, so the file is damaged. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversions refer to each other in a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown conversion {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its formula &quot;{}&quot; cannot be understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: a compressed block is damaged. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: the data group mixes records without marking them. Export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: the channel group says for only some records whether they are valid. Export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: its CAN frames have no identifier or no time. Export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: its blocks link in a circle, so it is damaged. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: channel &quot;{}&quot; lies outside its record, so the file is damaged. Export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: a {} block should start here, so the file is damaged. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off before the description of its channels, at byte {}. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: the data group is damaged. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: a block of data should start here, so the file is damaged. Copy or export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: the block is compressed with a method of MDF 4.3. Save the log as version 4.2 or earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte {}: the CAN data lies outside its record, so the file is damaged. Export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no channel with numbers. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is not enough memory to read it. Export a shorter stretch or fewer channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rows of numbers were found. It is not a log in a format that can be read, or it ends after its header. Export the log again, for instance as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has {} names for {} columns, so names seem to hold spaces. Put them in quotes, or save the file with commas or tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: a number such as 1,234 could have a decimal comma or a thousands separator, and no other number tells which. Save the file with decimal points and no such separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the row has more than the {} cells of the header, as do {} others. Give every column a name, and quote cells that hold the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: a second table with other columns starts here. Save each table as a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: this and most of the lines after it are not rows of numbers, so it is not a log in a format that can be read. Export the log again, for instance as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no whole row of data. Export the log again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in {} is read up to 2 GB. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines {} and {} give {} different values. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: {} is &quot;{}&quot;. Write a number, with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is not a number. TYDEX has decimal points, and spaces between values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no values under **MEASURDATA. Export the measurement again, with its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its last sample has only {} of {} values. The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is not in TYDEX&apos;s columns. Pad it with spaces: the key in 1–10, the unit in 41–50, and numbers from 51.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the values do not match the {} channels under **MEASURCHANNELS. One is missing or extra, here or on the line before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a gzip archive. Unpack it, and open the log in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a 7-Zip archive. Unpack it, and open the log in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Vector BLF log. Convert it to MDF or to a candump log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Parquet file. Export it as CSV or HDF5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a TDMS file. Export it as CSV or MDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a ROS bag. Export its topics as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an MCAP recording. Export its topics as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a CarMaker info file. Open the .erg file beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VERSION &quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a DBC, which describes a CAN log. Open the log, and name this file as its DBC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version https://git-lfs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the log. Fetch the log with `git lfs pull`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a PDF document, not a log. Open the log itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is JSON, not a log. Open the log itself, or export it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is XML, not a log. Open the log itself, or export it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is neither text nor a known binary format (MDF, MATLAB, HDF5, xlsx, ERG). Export the log as one of these, or as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no [data] section, so it ends before its first sample. Copy it from the logger again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it names {} columns, but its rows have {} values. Copy it from the logger again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its [data] section is empty. Copy it from the logger again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this workbook or zip archive is cut off or damaged. Save or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its part {} is missing or damaged. Save the workbook again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a zip archive, but not an xlsx workbook. Unpack it and open the log in it, or save the spreadsheet as .xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {} lies beyond the last row of a sheet. Save the workbook again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: a cell lies outside the sheet. Save the workbook again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its XML is damaged at byte {} ({}). Save the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s stored network does not have the expected &quot;{}&quot;. Train its phase again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the mapping names the column &quot;{}&quot;, which this file lacks. Map the file again {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the column &quot;{}&quot; ({}) {}. Give it one of {}, in the header as &quot;{} [{}]&quot; or {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: two columns give {} for the same time. Give the role to one of them, or import the files as separate drives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the column &quot;{}&quot; has {}. Choose the time column or a fixed rate {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} runs from {:.3f} to {:.3f} s, but {} of another file from {:.3f} to {:.3f} s. Shift one file&apos;s time {}, or import the files as separate drives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mapping is for {} files, but {} were given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the scale of &quot;{}&quot; is 0. Give it another {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: no column has a time. Choose the time column or a fixed rate {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the vehicle never stands still for a second, so there is nothing to zero at. Enter the offset in the mapping instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time shift needs a channel. Choose the one that is early or late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: moving to the centre of gravity needs yaw_rate or yaw. Map one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: moving this channel to the centre of gravity needs {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is the same everywhere on the body. Choose a velocity, an acceleration or a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: vx comes from x and y, or latitude and longitude; vy and yaw_rate need yaw too. Map those channels first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the step {} is for {}, which the log lacks. Remove the step, or map that channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A low-pass filter needs a cut-off above 0 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:g} Hz over {:g} s gives {:.0f} samples. Choose a rate that gives from 2 to {:.0f}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of the fields {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;files&quot; is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this profile cannot be used: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this is not an import profile ({}). Save one from the import dialog, or with convert --save-profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not fit the profile &quot;{}&quot;: it has no column &quot;{}&quot;. Use the profile made for this layout, or map the file in the import dialog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle pedal, 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake pedal, 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake line pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road wheel angle, positive to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand wheel angle, positive to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling speed of the driven wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road slope, positive uphill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road bank, positive with the left side higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways speed, positive to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw rate, positive in a left turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward acceleration, without gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways acceleration, without gravity, positive to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body roll, positive in a left turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body pitch, positive nose down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position on the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position on the ground, to the left of x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading, from x towards y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideslip angle, atan(vy / vx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude, positive north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude, positive east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear: -1 in reverse, 0 in neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive torque, summed over the wheels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake torque, summed over the wheels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling speed of the front left wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling speed of the front right wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling speed of the rear left wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling speed of the rear right wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other channel of this log shows when {} should change. Enter the shift by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not resemble {} at any shift within 3 s. Check its sign, or enter the shift by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in {} axes its Fy would push the tyre further into the slip. Choose other axes, or have them worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row has a load, its slips and a force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its {} reach {:.3g}, which no tyre&apos;s do. Check the units: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column of force (fx or fy) was recognised. Name it so, or say which it is, as with --column fy=NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no column &quot;{}&quot; to take as {}. Its columns are: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no columns of load (fz) and of slip (slip_angle or slip_ratio) were recognised among: {}. Name them so, or say which they are, as with --column fz=NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column &quot;{}&quot; is in &quot;{}&quot;, but {} must be in one of: {}. Say which it is, as with --unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this project is damaged or cut short. Use another copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be put together in memory ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be opened. Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a TwinTrack project. Name a .twintrack file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its columns differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its time column is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front tyre (PAC2002)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear tyre (PAC2002)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSP parameter values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoware vehicle info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoware planning simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoware accel map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoware brake map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CARLA 0.9 physics control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CommonRoad vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSCENARIO vehicle catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not an export format. Use one of: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs had no throttle, so the sheet has no accel map. Calibrate on logs with a throttle channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs had no throttle or no brake, so the sheet has no brake map. Calibrate on logs with both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format needs {}, which the sheet lacks. Calibrate on logs with steering, or export as json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet&apos;s car does not move at full throttle, so this format cannot describe it. Check the throttle channel, and calibrate again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export could not be put together. Check the free memory, and the space for temporary files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a number without quotes, as in {{&quot;value&quot;: 1.5, &quot;unit&quot;: &quot;m&quot;}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot come from {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a parameter sheet. Make one with: twintrack export PROJECT --format json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is listed twice. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet has no {}. Only the built-in simulators&apos; tyres can be written as .tir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its unit of {} is &quot;{}&quot;. Save it in one of: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its FITTYP is {}, and only {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its PROPERTY_FILE_FORMAT is &quot;{}&quot;, and only {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no {}, which the Magic Formula needs. Is the file cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no Magic Formula coefficients, such as PCY1. Choose a tyre property file (.tir).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its nominal load, FNOMIN times LFZO, is missing or not positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;{}&quot; does not have the shape of a 4-12-2 network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is JSON, but not a tyre network. Choose a file that a tyre fit wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;slip_scale&quot; is not positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a whole tyre network: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: it is over 10 MB, so it is no tyre file. Choose a .tir, or a network&apos;s .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a simulator. Choose auto, {} or {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steady circles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive a circle each way, and raise the speed slowly until the tyres near their limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double lane change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swerve into the next lane and back at about 60 km/h, twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steering sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a steady 80 km/h, steer to and fro gently, from slowly to twice a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launches and stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull away and stop in a straight line, gently and then hard, through all the gears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the vehicle slow from a high speed with both pedals released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed driving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive a winding road briskly, braking into bends and accelerating out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split-friction braking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake with the left wheels on a slippery surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope of the axle&apos;s side force against its slip angle, in steady cornering at 1 to 2 m/s^2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cornering stiffness, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cornering stiffness, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Understeer gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope of the road wheel angle beyond the geometric one, in steady cornering at 1 to 4 m/s^2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope of the roll angle, in steady cornering at 1 to 4 m/s^2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>race car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>city car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sports car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a baseline vehicle. Choose one of: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the whole vehicle as it was driven, with its driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheelbase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the front axle to the rear axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of gravity behind the front axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the front axle to the centre of gravity, where vy is taken to be measured unless there is a lever arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the vertical axis through the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the left and right wheels, the same on both axles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of gravity height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the road; sets the load transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective rolling radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of one wheel with its brake and shaft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aerodynamic drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag force over speed squared: half of air density times drag area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resisting force over weight, at any speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downforce, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added axle load over speed squared; negative for lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downforce, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre stiffness, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side force over slip angle of both tyres, at zero slip and static load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre stiffness, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak grip, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak side force over load, at static load: the Magic Formula&apos;s D / Fz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak grip, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre shape, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Magic Formula&apos;s C: how far side force falls past its peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre shape, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre curvature, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Magic Formula&apos;s E: negative stays linear for longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre curvature, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre softening, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s in x (1 - s |x| / (0.5 + |x|)), with x the Magic Formula&apos;s B times slip angle; a brush model has about 0.2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyre softening, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxation length, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance rolled while side force builds to 63%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxation length, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load sensitivity of stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c in n (1 + c) / (1 + c n^2), with n the load over the static load; 1 / PKY2^2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load sensitivity of grip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative change of peak grip when the load doubles; PDY2 / PDY1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitudinal grip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak longitudinal force over peak side force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip stiffness</source>
        <translation>슬립 강성</translation>
    </message>
    <message>
        <source>Longitudinal force over load and slip ratio, at zero slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side force lost to wheel slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B in the weight cos atan(B slip ratio) on side force; RBY1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traction lost to slip angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B in the weight cos atan(B slip angle) on longitudinal force; RBX1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-lock and traction control limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of its peak force that a wheel is asked for at most; above 1 wheels can lock and spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering ratio</source>
        <translation>조향비</translation>
    </message>
    <message>
        <source>Hand wheel angle over road wheel angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road wheel angle over the one that the log implies, near the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering progression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative change of the steering gain with the angle squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering asymmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added gain to the left, and lost gain to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road wheel angle when the log shows zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering compliance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road wheel angle lost for each newton of front side force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the logged angle to the wheels; negative if it is logged late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time constant from the logged angle to the wheels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll compliance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady roll angle over sideways tyre force per mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undamped natural frequency of the body in roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll damping ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of critical damping in roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front share of roll stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the sideways load transfer that the front axle takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the centre of gravity above the roll axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll steer, front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering angle to the left over roll angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll steer, rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll from drive torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll from drive force, over that from an equal side force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch compliance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady pitch angle over braking force per mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undamped natural frequency of the body in pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch damping ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of critical damping in pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-squat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share by which drive force pitches the body less than braking does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heave frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undamped natural frequency of the body on its springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heave damping ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of critical damping in heave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front share of drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differential bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the whole drive map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the logged pedal to the engine; negative if it is logged late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time constant from the logged pedal to the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all that turns at engine speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle of the 4% band over which the limiter cuts the pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limiter cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the pedal that the limiter takes away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converter slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine speed squared less turbine speed squared, over engine torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converter torque ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbine torque over engine torque at stall; it falls to 1 at a speed ratio of 0.85</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of forward gears; reverse has the ratio of the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one ratio to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive lost in a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the drive that is lost midway through a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upshift rise with pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative rise of the upshift speeds at full pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downshift rise with pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative rise of the downshift speeds at full pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel spin seen by the gearbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed that the shift logic adds for each m/s^2 of drive that the tyres cannot pass on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio of gear {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine speed over wheel speed, with the final drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upshift from gear {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road speed of the shift to the next gear, with the pedal released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downshift to gear {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road speed of the shift from the next gear, with the pedal released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive map pedal {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedal position of this row of the drive map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive map speed {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine speed of this column of the drive map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine torque {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this row and column of the drive map, less the driveline&apos;s losses; negative for engine braking or regeneration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all wheels at full pedal or at the reference pressure, before grip limits it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c in u (1 + c) / (1 + c u), with u the pedal; positive bites early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front share of braking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the brake force on the front axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference brake pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logged pressure that counts as full pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the logged pedal to the brakes; negative if it is logged late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time constant from the logged pedal to the brakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the point where vy is measured, ahead of the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the point where vx is measured, left of the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the point where vy is measured, above the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor misalignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideslip that the sensor shows when driving straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw rate bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logged yaw rate when there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias of ay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logged ay when there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logged roll at rest on a level road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logged pitch at rest on a level road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road in roll and pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag of vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time constant of the logged signal; negative if its clock runs ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag of vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag of yaw rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag of ay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag of roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the peak grip of all tyres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the mass, at the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the peak grip of the left tyres, for a split-friction road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: its value must lie between its lower bound, {:g}, and its upper bound, {:g}. Change them in the parameter table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: its {} must be above zero. Change it in the parameter table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive map over pedal and engine speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gearbox with shift logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift points that rise with the pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of drive during a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upshifts brought on by wheel spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque converter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rev limiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque-biasing differential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle delay and lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake delay and lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progressive or uneven steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering delay and lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tyres that soften from the first slip on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combined slip</source>
        <translation>복합 슬립</translation>
    </message>
    <message>
        <source>Tyre relaxation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downforce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll steer and roll arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll and squat from drive torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor ahead of the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor beside or above the centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag or clock skew of vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag or clock skew of vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag or clock skew of yaw rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lag or clock skew of ay and roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road friction of each log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payload of each log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape factor of Fx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitudinal friction at the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of longitudinal friction with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of longitudinal friction with camber squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature of Fx at the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fx curvature with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fx curvature with load squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference in Fx curvature between braking and driving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip stiffness over load, at the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of slip stiffness with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponent of slip stiffness with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip ratio offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of slip ratio offset with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fx offset over load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fx offset with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of slip stiffness with pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of slip stiffness with pressure squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of longitudinal friction with pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of longitudinal friction with pressure squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of Fx with slip angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fading of that loss with slip ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of that loss with camber squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape factor of the loss of Fx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature of the loss of Fx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of that curvature with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip angle offset of the loss of Fx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape factor of Fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lateral friction at the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of lateral friction with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of lateral friction with camber squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature of Fy at the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fy curvature with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference in Fy curvature between left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of that difference with camber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fy curvature with camber squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest cornering stiffness over the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load of that greatest stiffness, over the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of cornering stiffness with camber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape of cornering stiffness against load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of PKY2 with camber squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camber stiffness over load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of camber stiffness with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip angle offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of slip angle offset with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of slip angle offset with camber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fy offset over load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fy offset with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fy offset with camber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of Fy offset with camber and load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of cornering stiffness with pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of PKY2 with pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of lateral friction with pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of lateral friction with pressure squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of camber stiffness with pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of Fy with slip ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fading of that loss with slip angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip angle offset of that fading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape factor of the loss of Fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature of the loss of Fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip ratio offset of the loss of Fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of that offset with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side force from slip ratio, over peak Fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of that side force with load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change of that side force with camber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fading of that side force with slip angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape factor of that side force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth of that side force with slip ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the nominal load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the Fx shape factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of longitudinal friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of Fx curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of slip stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the slip ratio offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the Fx offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of camber in Fx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the Fy shape factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of lateral friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of Fy curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of cornering stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the slip angle offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the Fy offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of camber in Fy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of camber stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the loss of Fx with slip angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the loss of Fy with slip ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the side force from slip ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {:g}, but must be between {:.4g} and {:.4g}{} for this vehicle. Check the value and its unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, but must be a number in SI units, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>driven_axle is {}, but must be &quot;front&quot;, &quot;rear&quot; or &quot;both&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle&apos;s wheelbase is not given. Enter it in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not describe a vehicle. Write an object such as {{&quot;name&quot;: &quot;Car&quot;, &quot;wheelbase&quot;: 2.7}}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known field. Use name, wheelbase, mass, lf, yaw_inertia, track, cg_height, wheel_radius, steering_ratio and driven_axle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is forced on or off, but is not a term of the model. Remove it from the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit diverged, so there is no result: on the training logs its {0} is off by {1:.3g} {2}, and merely holding the start state by {3:.3g} {2}. Check the roles, units and signs of the inputs and the vehicle&apos;s facts, and mask stretches with faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: no driving is left to train on outside the masks and validation stretches. Remove or shorten some, or add a log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the vehicle moves for less than {} s with all its inputs logged, so there is nothing to train on. Check the roles and units of time and vx, or add a longer log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no training log. Add a log, or mark one as training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo cannot be unpacked in {}. Make room there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is in this project already, as &quot;{}&quot;. To validate on a part of it, mark that stretch on the Clean page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: no column&apos;s name says what it holds, as &quot;vx [m/s]&quot; or &quot;yaw_rate [deg/s]&quot; would. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the file leaves its meaning unclear:{}
State the units in the header, as in &quot;vx [km/h]&quot;. Or: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: a unit or sign is unclear:{}
{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} contradicts itself:{}
Correct the file&apos;s header or the mapping. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is no such file. Give a profile&apos;s file, or one of the names {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: nothing can be written there. Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: another window or a command has just changed it, so it was not replaced. Save again to choose which version to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: a window or another command changed it meanwhile, so it was not replaced. The result is in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet&apos;s {} is {:g}, but must be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet has a parameter &quot;{}&quot;, which the {} simulator does not. Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet lacks the parameter &quot;{}&quot;. Export it again from its project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window is {:g} s, but must be at least {} s, or 0 for one free run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: its steering is at the hand wheel, and the sheet has no steering_ratio. Give one among the vehicle&apos;s facts and calibrate again, or map the channel to steer with a scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is no moment to start from, as its speed or inputs are masked or missing throughout. Remove or shorten a mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit needs at least {} points, and {} are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be fitted: the points in use have neither Fy over a range of slip angle, nor Fx over a range of slip ratio. Check the units of the slips, and which sweeps are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tyre&apos;s forces depend on its load. Enter the vehicle&apos;s mass and wheelbase first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {} wheel carries {:.0f} N, and {} is valid from {:.0f} to {:.0f} N only. Check the vehicle&apos;s mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no Fy over a range of slip angle at a {} wheel&apos;s load of {:.0f} N, so it cannot go on that axle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds {} tables. Save the points as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its loads are negative, as in SAE axes. Give points in ISO axes: negate the load and the slip angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} is written as {}. Give the file that extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: a plot is exported as .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tailored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single-track fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single-track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spike</source>
        <translation>스파이크</translation>
    </message>
    <message>
        <source>dropout</source>
        <translation>드롭아웃</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap</source>
        <translation>시간 공백</translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standstill</source>
        <translation>정차</translation>
    </message>
    <message>
        <source>saloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>van</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The following argument was not expected: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The following arguments were not expected: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} not in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not convert: {} = {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} required {} missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: At least {} required but received {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: At Most {} required but received {}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twintrack::Autosave</name>
    <message>
        <source>Autosave has failed, so a crash would lose your unsaved work. %1</source>
        <translation>자동 저장에 실패했습니다. 프로그램이 비정상 종료되면 저장하지 않은 작업을 잃게 됩니다. %1</translation>
    </message>
</context>
<context>
    <name>twintrack::BackgroundJob</name>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1, 약 %2초 남음</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1, 약 %2분 남음</translation>
    </message>
</context>
<context>
    <name>twintrack::ChannelList</name>
    <message>
        <source>Search channels</source>
        <translation>채널 검색</translation>
    </message>
</context>
<context>
    <name>twintrack::CleanPage</name>
    <message>
        <source>after</source>
        <translation>적용 후</translation>
    </message>
    <message>
        <source>before</source>
        <translation>적용 전</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>정제</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>keep for validation</source>
        <translation>검증용으로 남기기</translation>
    </message>
    <message>
        <source>Ctrl: one channel. Shift: pan. Wheel: zoom. M: all that is shown.</source>
        <translation>Ctrl: 한 채널만. Shift: 이동. 휠: 확대/축소. M: 보이는 구간 전체.</translation>
    </message>
    <message>
        <source>Next: Train</source>
        <translation>다음: 학습</translation>
    </message>
    <message>
        <source>Drag on the plot to</source>
        <translation>그래프를 드래그하면</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Mask or keep all that is shown</source>
        <translation>보이는 구간 전체를 마스크하거나 남기기</translation>
    </message>
    <message>
        <source>Resize a mask</source>
        <translation>마스크 크기 조정</translation>
    </message>
    <message>
        <source>Delete a mask</source>
        <translation>마스크 삭제</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>검출 (%1)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>검출</translation>
    </message>
    <message>
        <source>Masks (%1)</source>
        <translation>마스크 (%1)</translation>
    </message>
    <message>
        <source>Steps (%1)</source>
        <translation>처리 단계 (%1)</translation>
    </message>
    <message>
        <source>Coloured by %1</source>
        <translation>색상 기준: %1</translation>
    </message>
    <message>
        <source>The selected mask, %1 to %2 s</source>
        <translation>선택한 마스크, %1 ~ %2 s</translation>
    </message>
    <message>
        <source>In view and not masked, %1 to %2 s</source>
        <translation>보이는 구간(마스크 제외), %1 ~ %2 s</translation>
    </message>
    <message>
        <source>%1: %2 samples</source>
        <translation>%1: 샘플 %2개</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>Mask a stretch</source>
        <translation>구간 마스크</translation>
    </message>
    <message>
        <source>All of this log is kept for validation already.</source>
        <translation>이 로그는 이미 전체가 검증용입니다.</translation>
    </message>
    <message>
        <source>Keep a stretch for validation</source>
        <translation>구간을 검증용으로 남기기</translation>
    </message>
</context>
<context>
    <name>twintrack::CoefficientTable</name>
    <message>
        <source>given</source>
        <translation>입력값</translation>
    </message>
    <message>
        <source>identified</source>
        <translation>식별됨</translation>
    </message>
    <message>
        <source>undetermined</source>
        <translation>미결정</translation>
    </message>
    <message>
        <source>at a bound</source>
        <translation>경계값</translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation>피팅 안 함</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Std. error</source>
        <translation>표준 오차</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
</context>
<context>
    <name>twintrack::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>파형</translation>
    </message>
    <message>
        <source>Hold keeps the start state of each window: the floor that any model must beat. Held-out stretches were scored before the final refit took them in.</source>
        <translation>‘유지’는 각 구간의 시작 상태를 그대로 둔 것으로, 어떤 모델이든 넘어서야 하는 기준입니다. 홀드아웃 구간은 최종 재피팅에 포함되기 전에 평가했습니다.</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>전체 오차</translation>
    </message>
    <message>
        <source>Where it is wrong</source>
        <translation>오차 진단</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>핸들링</translation>
    </message>
    <message>
        <source>How often the simulation restarts from the measured state</source>
        <translation>시뮬레이션이 측정된 상태에서 다시 시작하는 주기</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Next: Sheet</source>
        <translation>다음: 시트</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>점선</translation>
    </message>
    <message>
        <source>Blue has the values that you typed. They reach a sheet only through another training.</source>
        <translation>파랑은 직접 입력한 값을 사용합니다. 이 값은 다시 학습해야 시트에 반영됩니다.</translation>
    </message>
    <message>
        <source>The logs or masks have changed since %1 was trained.</source>
        <translation>%1 이후 로그나 마스크가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>시뮬레이션 중</translation>
    </message>
    <message>
        <source>Scoring every log</source>
        <translation>모든 로그 평가 중</translation>
    </message>
</context>
<context>
    <name>twintrack::DataTable</name>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>표 전체 복사</translation>
    </message>
</context>
<context>
    <name>twintrack::DiagnosisView</name>
    <message>
        <source>Error of</source>
        <translation>오차 채널</translation>
    </message>
    <message>
        <source>A mean error that follows a trend points to something that the model lacks.</source>
        <translation>평균 오차에 경향이 보이면 모델에 빠진 요소가 있다는 뜻입니다.</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>%1 오차</translation>
    </message>
    <message>
        <source>RMSE, %1</source>
        <translation>RMSE, %1</translation>
    </message>
    <message>
        <source>mean of simulated − real</source>
        <translation>(시뮬레이션 − 실측) 평균</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>lateral acceleration</source>
        <translation>횡가속도</translation>
    </message>
    <message>
        <source>gear, as simulated; none was logged</source>
        <translation>기어 (시뮬레이션 값, 기록 없음)</translation>
    </message>
    <message>
        <source>gear: the same for %1% of the time</source>
        <translation>기어: 전체 시간의 %1%에서 일치</translation>
    </message>
</context>
<context>
    <name>twintrack::Document</name>
    <message>
        <source>all</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>all channels</source>
        <translation>모든 채널</translation>
    </message>
</context>
<context>
    <name>twintrack::ErrorBar</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>twintrack::FindingsPanel</name>
    <message>
        <source>Mask (A)</source>
        <translation>마스크 (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>무시 (R)</translation>
    </message>
    <message>
        <source>Mask all of this kind</source>
        <translation>이 종류 모두 마스크</translation>
    </message>
    <message>
        <source>Reject all of this kind</source>
        <translation>이 종류 모두 무시</translation>
    </message>
    <message>
        <source>Restore rejected findings</source>
        <translation>무시한 검출 복원</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Start [s]</source>
        <translation>시작 [s]</translation>
    </message>
    <message>
        <source>Length [s]</source>
        <translation>길이 [s]</translation>
    </message>
    <message>
        <source>Looking for faults…</source>
        <translation>결함을 찾는 중…</translation>
    </message>
    <message>
        <source>Nothing is left to review.</source>
        <translation>검토할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>%2개 중 처음 %1개입니다.</translation>
    </message>
    <message>
        <source>Step through them with ↑ and ↓.</source>
        <translation>↑, ↓ 키로 차례로 살펴보세요.</translation>
    </message>
    <message>
        <source>Restore %1 rejected</source>
        <translation>무시한 %1개 복원</translation>
    </message>
    <message>
        <source>Mask the %1</source>
        <translation>%1 마스크</translation>
    </message>
    <message>
        <source>Reject the %1</source>
        <translation>%1 무시</translation>
    </message>
</context>
<context>
    <name>twintrack::HandlingView</name>
    <message>
        <source>Understeer</source>
        <translation>언더스티어</translation>
    </message>
    <message>
        <source>Sideslip</source>
        <translation>횡슬립각</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>real</source>
        <translation>실측</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>steer − kinematic</source>
        <translation>조향각 − 기구학 값</translation>
    </message>
    <message>
        <source>sideslip − kinematic</source>
        <translation>횡슬립각 − 기구학 값</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in the band</source>
        <translation>%1: %3개 중 %2개가 허용 대역 안</translation>
    </message>
    <message>
        <source>lateral acceleration</source>
        <translation>횡가속도</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>주파수</translation>
    </message>
    <message>
        <source>Yaw gain near %1</source>
        <translation>%1 부근의 요 게인</translation>
    </message>
    <message>
        <source>yaw rate / steer</source>
        <translation>요 레이트 / 조향각</translation>
    </message>
    <message>
        <source>Yaw phase near %1</source>
        <translation>%1 부근의 요 위상</translation>
    </message>
    <message>
        <source>phase</source>
        <translation>위상</translation>
    </message>
    <message>
        <source>Measuring the handling</source>
        <translation>핸들링 측정 중</translation>
    </message>
    <message>
        <source>Steering step at %1 s</source>
        <translation>%1 s의 스텝 조향</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>yaw rate</source>
        <translation>요 레이트</translation>
    </message>
    <message>
        <source>Braking at %1 s</source>
        <translation>%1 s의 제동</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>%1 gradient</source>
        <translation>%1 구배</translation>
    </message>
    <message>
        <source>steady cornering over 1–4 m/s²</source>
        <translation>1–4 m/s² 범위의 정상 선회</translation>
    </message>
    <message>
        <source>a steering sweep at steady speed</source>
        <translation>일정 속도에서의 조향 스윕</translation>
    </message>
    <message>
        <source>Step: yaw gain</source>
        <translation>스텝: 요 게인</translation>
    </message>
    <message>
        <source>Step: response time</source>
        <translation>스텝: 응답 시간</translation>
    </message>
    <message>
        <source>Step: overshoot</source>
        <translation>스텝: 오버슈트</translation>
    </message>
    <message>
        <source>a steering step</source>
        <translation>스텝 조향</translation>
    </message>
    <message>
        <source>Braking, %1 to %2 %3</source>
        <translation>제동, %1 → %2 %3</translation>
    </message>
    <message>
        <source>Braking: deceleration</source>
        <translation>제동: 감속도</translation>
    </message>
    <message>
        <source>a stop with the pedals logged</source>
        <translation>페달이 기록된 정지</translation>
    </message>
    <message>
        <source>Roll RMS</source>
        <translation>롤 RMS</translation>
    </message>
    <message>
        <source>Pitch RMS</source>
        <translation>피치 RMS</translation>
    </message>
    <message>
        <source>ISO-style figure</source>
        <translation>ISO 방식 지표</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>실측</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>More figures need a log with %1.</source>
        <translation>지표를 더 보려면 다음이 담긴 로그가 필요합니다: %1.</translation>
    </message>
    <message>
        <source>Lateral acceleration [m/s²]</source>
        <translation>횡가속도 [m/s²]</translation>
    </message>
    <message>
        <source>%1 [deg]</source>
        <translation>%1 [deg]</translation>
    </message>
    <message>
        <source>ISO 19364-style band</source>
        <translation>ISO 19364 방식 허용 대역</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Gain [%]</source>
        <translation>게인 [%]</translation>
    </message>
</context>
<context>
    <name>twintrack::ImportDialog</name>
    <message>
        <source>Use for the next files of this layout</source>
        <translation>같은 형식의 다음 파일에도 사용</translation>
    </message>
    <message>
        <source>Apply all fixes</source>
        <translation>모든 수정 적용</translation>
    </message>
    <message>
        <source>Map the columns</source>
        <translation>열 매핑</translation>
    </message>
    <message numerus="yes">
        <source>Search %n columns</source>
        <translation>
            <numerusform>열 %n개 검색</numerusform>
        </translation>
    </message>
    <message>
        <source>Time of %1</source>
        <translation>%1의 시간</translation>
    </message>
    <message>
        <source>Time of file %1, %2</source>
        <translation>파일 %1(%2)의 시간</translation>
    </message>
    <message>
        <source>Load profile…</source>
        <translation>프로파일 불러오기…</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>프로파일 불러오기</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>프로파일 (*.json)</translation>
    </message>
    <message>
        <source>Save profile…</source>
        <translation>프로파일 저장…</translation>
    </message>
    <message>
        <source>These are separate drives</source>
        <translation>서로 다른 주행입니다</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Checking the mapping</source>
        <translation>매핑 확인 중</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Please check: %1.</source>
        <translation>확인이 필요합니다: %1.</translation>
    </message>
    <message>
        <source>Please check the yellow units, which are guessed from the values: %1.</source>
        <translation>노란색 단위는 값에서 추측한 것이니 확인하세요: %1.</translation>
    </message>
    <message>
        <source>No channel contradicts another. %1</source>
        <translation>서로 모순되는 채널이 없습니다. %1</translation>
    </message>
    <message>
        <source>Started from the profile “%1”.</source>
        <translation>프로파일 “%1”에서 시작했습니다.</translation>
    </message>
    <message>
        <source>%1, by row</source>
        <translation>%1 (행 순서)</translation>
    </message>
    <message>
        <source>Save the mapping as a profile</source>
        <translation>매핑을 프로파일로 저장</translation>
    </message>
</context>
<context>
    <name>twintrack::Importer</name>
    <message>
        <source>%1 more files could not be taken.</source>
        <translation>그 밖에 파일 %1개를 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>Raw CAN logs will be decoded with %1.</source>
        <translation>원시 CAN 로그는 %1(으)로 디코딩합니다.</translation>
    </message>
    <message>
        <source>Load the vehicle</source>
        <translation>차량 불러오기</translation>
    </message>
    <message>
        <source>Reading logs</source>
        <translation>로그 읽는 중</translation>
    </message>
    <message>
        <source>Mapping the columns</source>
        <translation>열 매핑 중</translation>
    </message>
    <message>
        <source>%1 was mapped as %2 was.</source>
        <translation>%1에 %2의 매핑을 적용했습니다.</translation>
    </message>
    <message>
        <source>Add a log</source>
        <translation>로그 추가</translation>
    </message>
    <message>
        <source>Change the mapping</source>
        <translation>매핑 변경</translation>
    </message>
</context>
<context>
    <name>twintrack::JobStatus</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>twintrack::LogInspector</name>
    <message>
        <source>Checking the logs</source>
        <translation>로그 검사 중</translation>
    </message>
    <message>
        <source>spike</source>
        <translation>스파이크</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>스파이크</translation>
    </message>
    <message>
        <source>dropout</source>
        <translation>드롭아웃</translation>
    </message>
    <message>
        <source>dropouts</source>
        <translation>드롭아웃</translation>
    </message>
    <message>
        <source>stuck value</source>
        <translation>값 고착</translation>
    </message>
    <message>
        <source>stuck values</source>
        <translation>값 고착</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>시간 공백</translation>
    </message>
    <message>
        <source>gaps</source>
        <translation>시간 공백</translation>
    </message>
    <message>
        <source>missing stretch</source>
        <translation>결측 구간</translation>
    </message>
    <message>
        <source>missing stretches</source>
        <translation>결측 구간</translation>
    </message>
    <message>
        <source>position jump</source>
        <translation>위치 점프</translation>
    </message>
    <message>
        <source>position jumps</source>
        <translation>위치 점프</translation>
    </message>
    <message>
        <source>standstill</source>
        <translation>정차</translation>
    </message>
    <message>
        <source>standstills</source>
        <translation>정차</translation>
    </message>
</context>
<context>
    <name>twintrack::LogsPage</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>%1 looks wrong</source>
        <translation>%1 이상 의심</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>&amp;Add logs…</source>
        <translation>로그 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Add one &amp;drive from several files…</source>
        <translation>여러 파일을 한 주행으로 추가(&amp;D)…</translation>
    </message>
    <message>
        <source>Open the de&amp;mo</source>
        <translation>데모 열기(&amp;M)</translation>
    </message>
    <message>
        <source>Recent &amp;logs</source>
        <translation>최근 로그(&amp;L)</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>로그 추가…</translation>
    </message>
    <message>
        <source>Add one drive from several files…</source>
        <translation>여러 파일을 한 주행으로 추가…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 항목</translation>
    </message>
    <message>
        <source>Edit mapping…</source>
        <translation>매핑 편집…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Next: Clean</source>
        <translation>다음: 정제</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>데모 열기</translation>
    </message>
    <message>
        <source>Recent logs</source>
        <translation>최근 로그</translation>
    </message>
    <message>
        <source>Start with a drive log</source>
        <translation>주행 로그로 시작하세요</translation>
    </message>
    <message>
        <source>Drop logs on this window: CSV, VBO, MAT, MDF, xlsx, HDF5, ERG, or raw CAN with its DBC. They are never changed.
The demo is a simulated sedan, with a few faults to mask.</source>
        <translation>이 창에 로그를 끌어다 놓으세요: CSV, VBO, MAT, MDF, xlsx, HDF5, ERG 또는 DBC가 있는 원시 CAN. 원본은 바뀌지 않습니다.
데모는 시뮬레이션한 세단이며, 마스크해 볼 결함이 몇 개 들어 있습니다.</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>training, in part</source>
        <translation>일부 학습</translation>
    </message>
    <message>
        <source>Tick to keep this log out of training, and score on it</source>
        <translation>체크하면 이 로그를 학습에서 빼고 평가에만 사용합니다</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Validate on it</source>
        <translation>검증에 사용</translation>
    </message>
    <message>
        <source>Length [s]</source>
        <translation>길이 [s]</translation>
    </message>
    <message>
        <source>Rate [Hz]</source>
        <translation>샘플링 [Hz]</translation>
    </message>
    <message>
        <source>Masked [s]</source>
        <translation>마스크 [s]</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>검토할 항목</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>수정…</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>검출됨: %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Channels: %1.</source>
        <translation>채널: %1.</translation>
    </message>
    <message>
        <source>Change a log&apos;s use</source>
        <translation>로그 용도 변경</translation>
    </message>
    <message>
        <source>Each log needs a name of its own.</source>
        <translation>로그마다 이름이 달라야 합니다.</translation>
    </message>
    <message>
        <source>Rename a log</source>
        <translation>로그 이름 바꾸기</translation>
    </message>
    <message>
        <source>The files of one drive</source>
        <translation>한 주행의 파일들</translation>
    </message>
    <message>
        <source>Add logs</source>
        <translation>로그 추가</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>Opening the demo</source>
        <translation>데모 여는 중</translation>
    </message>
    <message>
        <source>Remove a log</source>
        <translation>로그 제거</translation>
    </message>
</context>
<context>
    <name>twintrack::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About TwinTrack</source>
        <translation>TwinTrack 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About TwinTrack</source>
        <translation>TwinTrack 정보</translation>
    </message>
    <message>
        <source>TwinTrack %1 makes a simulated vehicle drive like the real one.

It is free software under the GNU General Public License, version 3 or later.

Its Korean text is model-translated.</source>
        <translation>TwinTrack %1 — 시뮬레이션 차량이 실제 차량처럼 달리게 합니다.

GNU 일반 공중 사용 허가서 버전 3 이상을 따르는 자유 소프트웨어입니다.

한국어 문구는 언어 모델이 번역했습니다.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;km/h, deg and g</source>
        <translation>km/h, deg, g로 표시(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>시스템 설정 따름(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>배치 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>These lines are also kept in %1</source>
        <translation>이 내용은 %1에도 기록됩니다</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>진단 기록</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>%1[*] – TwinTrack</source>
        <translation>%1[*] – TwinTrack</translation>
    </message>
    <message>
        <source>Open a project by itself, and add logs to it afterwards.</source>
        <translation>프로젝트는 단독으로 연 다음에 로그를 추가하세요.</translation>
    </message>
</context>
<context>
    <name>twintrack::MappingModel</name>
    <message>
        <source>empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>파일의 값</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>부호 반전</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>The accelerometer tilts with the body, and so reads a part of gravity</source>
        <translation>가속도계가 차체와 함께 기울어져 중력의 일부를 읽습니다</translation>
    </message>
    <message>
        <source>value in the unit = ± scale × the file&apos;s number + offset</source>
        <translation>해당 단위의 값 = ± 배율 × 파일의 수 + 오프셋</translation>
    </message>
</context>
<context>
    <name>twintrack::MethodForm</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Full vehicle</source>
        <translation>전차량 모델</translation>
    </message>
    <message>
        <source>Single-track</source>
        <translation>싱글트랙 모델</translation>
    </message>
    <message>
        <source>The virtual vehicle whose logs train the baseline</source>
        <translation>베이스라인 학습에 로그를 사용할 가상 차량</translation>
    </message>
    <message>
        <source>The same seed gives the same result</source>
        <translation>시드가 같으면 결과도 같습니다</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>방법</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>시뮬레이터</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>베이스라인</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation>학습 설정 변경</translation>
    </message>
    <message>
        <source>Most similar: %1</source>
        <translation>가장 비슷한 차량: %1</translation>
    </message>
    <message>
        <source>Most similar</source>
        <translation>가장 비슷한 차량</translation>
    </message>
</context>
<context>
    <name>twintrack::ModelBox</name>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, 편집됨</translation>
    </message>
</context>
<context>
    <name>twintrack::NextDriveView</name>
    <message>
        <source>speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>driven</source>
        <translation>주행한 영역</translation>
    </message>
    <message>
        <source>For each weak parameter, the manoeuvre that narrows its interval most in simulation.</source>
        <translation>약한 파라미터마다, 시뮬레이션에서 그 구간을 가장 많이 좁히는 주행 시험입니다.</translation>
    </message>
    <message>
        <source>Weak parameter</source>
        <translation>약한 파라미터</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>주행 시험</translation>
    </message>
    <message>
        <source>Interval narrower by [%]</source>
        <translation>구간 축소 [%]</translation>
    </message>
    <message>
        <source>How to drive it</source>
        <translation>주행 방법</translation>
    </message>
    <message>
        <source>Ranking manoeuvres</source>
        <translation>주행 시험 순위 계산 중</translation>
    </message>
    <message>
        <source>None that a standard manoeuvre would pin down</source>
        <translation>표준 주행 시험으로 정할 수 있는 것이 없습니다</translation>
    </message>
    <message>
        <source>Mapping the coverage</source>
        <translation>주행 범위 계산 중</translation>
    </message>
    <message>
        <source>Pedals in the training logs; white was never driven</source>
        <translation>학습 로그의 페달 (빈 곳은 주행하지 않은 영역)</translation>
    </message>
    <message>
        <source>throttle − brake</source>
        <translation>스로틀 − 브레이크</translation>
    </message>
    <message>
        <source>Cornering in the training logs</source>
        <translation>학습 로그의 선회</translation>
    </message>
    <message>
        <source>lateral acceleration</source>
        <translation>횡가속도</translation>
    </message>
</context>
<context>
    <name>twintrack::OverlayView</name>
    <message>
        <source>Errors</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>Worst windows</source>
        <translation>오차가 큰 구간</translation>
    </message>
    <message>
        <source>Try values</source>
        <translation>값 시험</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>검증 데이터</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>학습 데이터</translation>
    </message>
    <message>
        <source>Training and validation (green) together</source>
        <translation>학습과 검증(초록) 데이터 합산</translation>
    </message>
    <message>
        <source>%1, %2. Hold keeps each start state.</source>
        <translation>%1, %2. ‘유지’는 각 시작 상태를 그대로 둔 것입니다.</translation>
    </message>
    <message>
        <source> Orange marks driving beyond the training data.</source>
        <translation> 주황색은 학습 데이터 범위를 벗어난 주행입니다.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>잔차</translation>
    </message>
    <message>
        <source>vx, imposed</source>
        <translation>vx (실측값 사용)</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>잔차</translation>
    </message>
    <message>
        <source>This log has no position.</source>
        <translation>이 로그에는 위치가 없습니다.</translation>
    </message>
    <message>
        <source>Dead-reckoned from speed and yaw rate.</source>
        <translation>속도와 요 레이트로 추측 항법한 경로입니다.</translation>
    </message>
    <message>
        <source>Of this log&apos;s squared error</source>
        <translation>이 로그의 제곱 오차에서 차지하는 비율</translation>
    </message>
    <message>
        <source>From [s]</source>
        <translation>시작 [s]</translation>
    </message>
    <message>
        <source>Share [%]</source>
        <translation>비율 [%]</translation>
    </message>
    <message>
        <source>Mostly in</source>
        <translation>주된 채널</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
</context>
<context>
    <name>twintrack::Page</name>
    <message>
        <source>This page needs a drive log</source>
        <translation>이 페이지에는 주행 로그가 필요합니다</translation>
    </message>
    <message>
        <source>Add a log of the real vehicle, or drop one on this window.</source>
        <translation>실제 차량의 로그를 추가하거나 이 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>로그 추가…</translation>
    </message>
</context>
<context>
    <name>twintrack::PlotView</name>
    <message>
        <source>Show all</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>이미지 복사</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>%1 형식으로 내보내기…</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>그래프 내보내기</translation>
    </message>
</context>
<context>
    <name>twintrack::PriorTable</name>
    <message>
        <source>from logs</source>
        <translation>로그에서 추정</translation>
    </message>
    <message>
        <source>One standard deviation of the prior, in the logarithm of the value</source>
        <translation>사전 분포의 표준편차 (값의 로그 척도)</translation>
    </message>
    <message>
        <source>One standard deviation of the prior, in the parameter&apos;s unit</source>
        <translation>사전 분포의 표준편차 (파라미터의 단위)</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>최근 학습</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Value or prior</source>
        <translation>값 또는 사전값</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>산포</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>하한</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>상한</translation>
    </message>
</context>
<context>
    <name>twintrack::ProjectFiles</name>
    <message>
        <source>TwinTrack projects (*%1)</source>
        <translation>TwinTrack 프로젝트 (*%1)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>새 프로젝트(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>프로젝트 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>프로젝트 열기</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>최근 프로젝트(&amp;R)</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>저장하지 않은 작업 복구(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>복구할 작업이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>다른 이름으로 저장(&amp;V)…</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>프로젝트 여는 중</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>TwinTrack ended with unsaved work on %1. A copy from %2 was kept.</source>
        <translation>%1의 작업을 저장하지 않은 채 TwinTrack이 종료되었습니다. %2의 사본이 보관되어 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Recover it</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete it</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>나중에(&amp;L)</translation>
    </message>
    <message>
        <source>The work is recovered. Save it to keep it.</source>
        <translation>작업을 복구했습니다. 보존하려면 저장하세요.</translation>
    </message>
    <message>
        <source>This project has changes that are not saved.</source>
        <translation>이 프로젝트에 저장하지 않은 변경 사항이 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is still running, and its result would be lost.</source>
        <translation>“%1” 작업이 아직 진행 중이며, 그 결과를 잃게 됩니다.</translation>
    </message>
    <message>
        <source>&amp;Stop it</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep working</source>
        <translation>계속 작업(&amp;K)</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>프로젝트 저장</translation>
    </message>
    <message>
        <source>%1 was changed by another window or a command.</source>
        <translation>다른 창이나 명령이 %1 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>&amp;Keep both…</source>
        <translation>둘 다 보관(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>덮어쓰기(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>저장 중</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>저장됨: %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>아직 없음</translation>
    </message>
</context>
<context>
    <name>twintrack::ResultsPage</name>
    <message>
        <source>This page needs a trained vehicle</source>
        <translation>이 페이지에는 학습된 차량이 필요합니다</translation>
    </message>
    <message>
        <source>Training fits the simulated vehicle to your logs.</source>
        <translation>학습은 시뮬레이션 차량을 로그에 맞춥니다.</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>학습으로 이동</translation>
    </message>
</context>
<context>
    <name>twintrack::RigChoicesForm</name>
    <message>
        <source>Axes</source>
        <translation>좌표계</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>하중</translation>
    </message>
    <message>
        <source>Slip ratio</source>
        <translation>슬립률</translation>
    </message>
    <message>
        <source>Slip angle</source>
        <translation>슬립각</translation>
    </message>
    <message>
        <source>Camber</source>
        <translation>캠버</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>공기압</translation>
    </message>
    <message>
        <source>Fx</source>
        <translation>Fx</translation>
    </message>
    <message>
        <source>Fy</source>
        <translation>Fy</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>SAE</source>
        <translation>SAE</translation>
    </message>
    <message>
        <source>Adapted SAE (Fy mirrored)</source>
        <translation>수정 SAE (Fy 반전)</translation>
    </message>
    <message>
        <source>Adapted ISO (angles mirrored)</source>
        <translation>수정 ISO (각도 반전)</translation>
    </message>
    <message>
        <source>%1, from the data</source>
        <translation>%1 (데이터에서 판단)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>찾지 못함</translation>
    </message>
    <message>
        <source>%1, inferred</source>
        <translation>%1 (추정)</translation>
    </message>
    <message>
        <source>%1, in the file</source>
        <translation>%1 (파일에 명시)</translation>
    </message>
</context>
<context>
    <name>twintrack::RigPanel</name>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove rig data</source>
        <translation>시험기 데이터 제거</translation>
    </message>
    <message>
        <source>Reading rig data</source>
        <translation>시험기 데이터 읽는 중</translation>
    </message>
    <message>
        <source>Simulated: a brush model with 15 N of noise. Nothing here was measured.</source>
        <translation>시뮬레이션 데이터: 15 N의 잡음을 더한 브러시 모델입니다. 측정값이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is in the project already.</source>
        <translation>%1 파일은 이미 프로젝트에 있습니다.</translation>
    </message>
    <message>
        <source>Add rig data</source>
        <translation>시험기 데이터 추가</translation>
    </message>
    <message>
        <source>Columns of the rig data</source>
        <translation>시험기 데이터의 열</translation>
    </message>
    <message>
        <source>The file can be read so.</source>
        <translation>이 설정으로 파일을 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Change how rig data is read</source>
        <translation>시험기 데이터 읽기 방식 변경</translation>
    </message>
</context>
<context>
    <name>twintrack::RouteMap</name>
    <message>
        <source>x [m]</source>
        <translation>x [m]</translation>
    </message>
    <message>
        <source>y [m]</source>
        <translation>y [m]</translation>
    </message>
</context>
<context>
    <name>twintrack::RunTable</name>
    <message>
        <source>Rename a run</source>
        <translation>학습 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>방법</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>시뮬레이터</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Error over hold</source>
        <translation>유지 대비 오차</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Took [s]</source>
        <translation>소요 [s]</translation>
    </message>
</context>
<context>
    <name>twintrack::ScoreTable</name>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>예측 구간</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>%1 RMSE</source>
        <translation>%1 RMSE</translation>
    </message>
    <message>
        <source>%1 max</source>
        <translation>%1 최대</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>점선</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
</context>
<context>
    <name>twintrack::SheetPage</name>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>&amp;Export the sheet</source>
        <translation>시트 내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>Filter by name or status</source>
        <translation>이름이나 상태로 필터</translation>
    </message>
    <message>
        <source>%1 (.%2)…</source>
        <translation>%1 (.%2)…</translation>
    </message>
    <message>
        <source>Report (.pdf)…</source>
        <translation>보고서 (.pdf)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Sheet of</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>What to drive next</source>
        <translation>다음 주행 제안</translation>
    </message>
    <message>
        <source>Logs, masks or values have changed since this sheet was trained, and it does not have those changes.</source>
        <translation>이 시트를 학습한 뒤 로그, 마스크 또는 값이 바뀌었으며, 시트에는 반영되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>학습으로 이동</translation>
    </message>
    <message>
        <source>%1 for the %2 simulator: %3 identified, %4 weak, %5 at a bound, %6 assumed and %7 given.</source>
        <translation>%1, %2 시뮬레이터: 식별됨 %3개, 약함 %4개, 경계값 %5개, 가정값 %6개, 입력값 %7개.</translation>
    </message>
    <message>
        <source>%1  and  %2</source>
        <translation>%1  ↔  %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Pairs that the logs cannot separate</source>
        <translation>로그로 구분할 수 없는 쌍</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>상관계수</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>%1 sheet</source>
        <translation>%1 시트</translation>
    </message>
    <message>
        <source>Export the sheet</source>
        <translation>시트 내보내기</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>%1을(를) 내보냈습니다: %2</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>Report (*.pdf)</source>
        <translation>보고서 (*.pdf)</translation>
    </message>
    <message>
        <source>report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>보고서 작성 중</translation>
    </message>
    <message>
        <source>Exported the report to %1</source>
        <translation>보고서를 내보냈습니다: %1</translation>
    </message>
</context>
<context>
    <name>twintrack::SheetTable</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ~ %2</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 구간</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Change [%]</source>
        <translation>변화 [%]</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>정의</translation>
    </message>
</context>
<context>
    <name>twintrack::StepForm</name>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Add a step…</source>
        <translation>처리 단계 추가…</translation>
    </message>
    <message>
        <source>Added to the channel&apos;s time: negative for a channel that was logged late</source>
        <translation>채널의 시간에 더합니다. 늦게 기록된 채널이면 음수입니다</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>추정</translation>
    </message>
    <message>
        <source>Sensor is ahead</source>
        <translation>센서 위치: 앞</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>above</source>
        <translation>위</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Despike</source>
        <translation>스파이크 제거</translation>
    </message>
    <message>
        <source>Low-pass, zero phase</source>
        <translation>저역 통과 (영위상)</translation>
    </message>
    <message>
        <source>Zero at standstill</source>
        <translation>정차 시 영점 조정</translation>
    </message>
    <message>
        <source>Time shift</source>
        <translation>시간 이동</translation>
    </message>
    <message>
        <source>Move to centre of gravity</source>
        <translation>무게중심으로 옮기기</translation>
    </message>
    <message>
        <source>Velocities from pose</source>
        <translation>위치·자세에서 속도 계산</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>리샘플링</translation>
    </message>
    <message>
        <source>%1: %2 Hz</source>
        <translation>%1: %2 Hz</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>%1: from %2, %3, %4 m</source>
        <translation>%1: %2, %3, %4 m에서</translation>
    </message>
</context>
<context>
    <name>twintrack::StepsPanel</name>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>단계 제거</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>처리 단계 제거</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Previewing the step</source>
        <translation>처리 단계 미리 보는 중</translation>
    </message>
    <message>
        <source>Choose the channel that is early or late.</source>
        <translation>빠르거나 늦은 채널을 선택하세요.</translation>
    </message>
    <message>
        <source>Estimating the shift</source>
        <translation>시간 차 추정 중</translation>
    </message>
    <message>
        <source>Lined up with %1; correlation %2.</source>
        <translation>%1에 맞췄습니다. 상관계수는 %2입니다.</translation>
    </message>
    <message>
        <source>This includes the vehicle&apos;s own delay in responding, which should stay in the log.</source>
        <translation>여기에는 차량 자체의 응답 지연이 포함되며, 그 지연은 로그에 남아 있어야 합니다.</translation>
    </message>
</context>
<context>
    <name>twintrack::StretchesPanel</name>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>적용 대상</translation>
    </message>
    <message>
        <source>Change a mask&apos;s channel</source>
        <translation>마스크 채널 변경</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Start [s]</source>
        <translation>시작 [s]</translation>
    </message>
    <message>
        <source>End [s]</source>
        <translation>끝 [s]</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Change a mask&apos;s reason</source>
        <translation>마스크 사유 변경</translation>
    </message>
    <message>
        <source>Enter seconds, with the start before the end.</source>
        <translation>시작이 끝보다 앞서도록 초 단위로 입력하세요.</translation>
    </message>
    <message>
        <source>Resize a stretch</source>
        <translation>구간 크기 조정</translation>
    </message>
    <message>
        <source>Delete a stretch</source>
        <translation>구간 삭제</translation>
    </message>
</context>
<context>
    <name>twintrack::SweepTable</name>
    <message>
        <source>Scattered</source>
        <translation>산재</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>스윕 사이</translation>
    </message>
    <message>
        <source>α, κ = %1</source>
        <translation>α, κ = %1</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>κ, α = %1°</source>
        <translation>κ, α = %1°</translation>
    </message>
    <message>
        <source>κ</source>
        <translation>κ</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n point(s), from row %2. α is the slip angle, and κ the slip ratio.</source>
        <translation>
            <numerusform>%1: %2행부터 점 %n개. α는 슬립각, κ는 슬립률입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>스윕 변수</translation>
    </message>
    <message>
        <source>Fz [N]</source>
        <translation>Fz [N]</translation>
    </message>
    <message>
        <source>γ [°]</source>
        <translation>γ [°]</translation>
    </message>
    <message>
        <source>p [kPa]</source>
        <translation>p [kPa]</translation>
    </message>
    <message>
        <source>Identifies</source>
        <translation>식별 대상</translation>
    </message>
    <message>
        <source>Use sweeps</source>
        <translation>스윕 사용</translation>
    </message>
    <message>
        <source>Leave out sweeps</source>
        <translation>스윕 제외</translation>
    </message>
</context>
<context>
    <name>twintrack::TermTable</name>
    <message>
        <source>Force a term</source>
        <translation>항 강제 설정</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>해당 없음</translation>
    </message>
    <message>
        <source>on</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>forced %1</source>
        <translation>강제 %1</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>항</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>최근 학습</translation>
    </message>
    <message>
        <source>Worth [%]</source>
        <translation>기여 [%]</translation>
    </message>
    <message>
        <source>Force on</source>
        <translation>강제 켬</translation>
    </message>
    <message>
        <source>Force off</source>
        <translation>강제 끔</translation>
    </message>
</context>
<context>
    <name>twintrack::TimeEditor</name>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>as the file marks it</source>
        <translation>파일에 표시된 대로</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>a fixed rate</source>
        <translation>고정 샘플링</translation>
    </message>
    <message>
        <source>Added to this file&apos;s time, to bring it onto the clock of the others</source>
        <translation>다른 파일들의 시계에 맞추기 위해 이 파일의 시간에 더합니다</translation>
    </message>
    <message>
        <source>shifted by</source>
        <translation>이동량</translation>
    </message>
</context>
<context>
    <name>twintrack::TracePlot</name>
    <message>
        <source>real</source>
        <translation>실측</translation>
    </message>
    <message>
        <source>time [s]</source>
        <translation>시간 [s]</translation>
    </message>
    <message>
        <source>time after %1 [s]</source>
        <translation>%1 이후 시간 [s]</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 ~ %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>twintrack::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Next: Compare</source>
        <translation>다음: 비교</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Type over a grey default, or clear a cell to return to it. A value is the prior of a free parameter, and the value itself of a fixed one. Compare shows its effect at once.</source>
        <translation>회색 기본값 위에 입력하고, 되돌리려면 셀을 비우세요. 값은 자유 파라미터에서는 사전값이고, 고정 파라미터에서는 값 그 자체입니다. 효과는 비교 페이지에서 바로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Cross-validation within the training logs switches each term on or off, unless you force it. Its worth is how much greater the cross-validated error is without it.</source>
        <translation>강제하지 않은 항은 학습 로그 안의 교차 검증으로 켜고 끕니다. 기여는 그 항이 없을 때 교차 검증 오차가 얼마나 커지는지를 나타냅니다.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>모델 항</translation>
    </message>
    <message>
        <source>Every run is kept. Compare overlays any two, and Sheet sets their parameters side by side.</source>
        <translation>모든 학습이 보관됩니다. 비교 페이지에서는 둘을 겹쳐 보고, 시트 페이지에서는 파라미터를 나란히 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>학습 기록</translation>
    </message>
    <message>
        <source>1  Pre-training</source>
        <translation>1  사전 학습</translation>
    </message>
    <message>
        <source>2  Baseline</source>
        <translation>2  베이스라인</translation>
    </message>
    <message>
        <source>3  Post-training</source>
        <translation>3  사후 학습</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>Run this phase, after any earlier one that is out of date</source>
        <translation>갱신이 필요한 앞 단계를 실행한 뒤 이 단계를 실행합니다</translation>
    </message>
    <message>
        <source>Not trained yet.</source>
        <translation>아직 학습하지 않았습니다.</translation>
    </message>
    <message>
        <source>The logs, masks or settings have changed since %1.</source>
        <translation>%1 이후 로그, 마스크 또는 설정이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>%1 took %2 s.</source>
        <translation>%1: %2초 걸렸습니다.</translation>
    </message>
    <message>
        <source>To do: learns suspension motion from virtual vehicles of many kinds.</source>
        <translation>예정: 여러 종류의 가상 차량에서 서스펜션 운동을 학습합니다.</translation>
    </message>
    <message>
        <source>To do: learns the dynamics of the most similar virtual vehicle.</source>
        <translation>예정: 가장 비슷한 가상 차량의 동역학을 학습합니다.</translation>
    </message>
    <message>
        <source>Tailors the baseline to your logs, with the simulator in the loop.</source>
        <translation>시뮬레이터를 루프에 넣어 베이스라인을 로그에 맞춥니다.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작하는 중…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>Training is done.</source>
        <translation>학습이 끝났습니다.</translation>
    </message>
</context>
<context>
    <name>twintrack::TrainingMonitor</name>
    <message>
        <source>Estimates</source>
        <translation>추정값</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>손실</translation>
    </message>
    <message>
        <source>Those that moved most</source>
        <translation>가장 많이 변한 것들</translation>
    </message>
    <message>
        <source>RMSE over that of holding the start state, averaged over the channels. 1 is no better than holding.</source>
        <translation>시작 상태를 유지했을 때의 RMSE에 대한 비를 채널에 걸쳐 평균한 값입니다. 1이면 유지보다 나을 것이 없습니다.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Error over hold</source>
        <translation>유지 대비 오차</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>training loss</source>
        <translation>학습 손실</translation>
    </message>
    <message>
        <source>change since the start</source>
        <translation>시작 이후 변화</translation>
    </message>
</context>
<context>
    <name>twintrack::TyrePlots</name>
    <message>
        <source>All loads</source>
        <translation>모든 하중</translation>
    </message>
    <message>
        <source>%1 N</source>
        <translation>%1 N</translation>
    </message>
    <message>
        <source>All cambers</source>
        <translation>모든 캠버</translation>
    </message>
    <message>
        <source>%1° camber</source>
        <translation>캠버 %1°</translation>
    </message>
    <message>
        <source>All pressures</source>
        <translation>모든 공기압</translation>
    </message>
    <message>
        <source>%1 kPa</source>
        <translation>%1 kPa</translation>
    </message>
    <message>
        <source>Pure slip</source>
        <translation>순수 슬립</translation>
    </message>
    <message>
        <source>Combined slip</source>
        <translation>복합 슬립</translation>
    </message>
    <message>
        <source>Friction ellipse</source>
        <translation>마찰 타원</translation>
    </message>
    <message>
        <source>Against load</source>
        <translation>하중별</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>잔차</translation>
    </message>
    <message>
        <source>Residuals need rig data and a tyre</source>
        <translation>잔차를 보려면 시험기 데이터와 타이어가 필요합니다</translation>
    </message>
</context>
<context>
    <name>twintrack::TyreTable</name>
    <message>
        <source>Training share</source>
        <translation>학습 데이터</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>검증 데이터</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>테스트 데이터</translation>
    </message>
    <message>
        <source>Held-out sweeps</source>
        <translation>홀드아웃 스윕</translation>
    </message>
    <message>
        <source>All points</source>
        <translation>모든 점</translation>
    </message>
    <message>
        <source>No rig data</source>
        <translation>시험기 데이터 없음</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>점 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Tyre</source>
        <translation>타이어</translation>
    </message>
    <message>
        <source>RMSE [N] on</source>
        <translation>RMSE [N] 기준</translation>
    </message>
    <message>
        <source>Pure Fy</source>
        <translation>순수 Fy</translation>
    </message>
    <message>
        <source>Pure Fx</source>
        <translation>순수 Fx</translation>
    </message>
    <message>
        <source>Combined Fx</source>
        <translation>복합 Fx</translation>
    </message>
    <message>
        <source>Combined Fy</source>
        <translation>복합 Fy</translation>
    </message>
    <message>
        <source>All Fx</source>
        <translation>전체 Fx</translation>
    </message>
    <message>
        <source>All Fy</source>
        <translation>전체 Fy</translation>
    </message>
</context>
<context>
    <name>twintrack::TyresPage</name>
    <message>
        <source>Tyres</source>
        <translation>타이어</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>피팅</translation>
    </message>
    <message>
        <source>Add rig data…</source>
        <translation>시험기 데이터 추가…</translation>
    </message>
    <message>
        <source>All three models</source>
        <translation>세 모델 모두</translation>
    </message>
    <message>
        <source>mf</source>
        <translation>mf</translation>
    </message>
    <message>
        <source>mf36</source>
        <translation>mf36</translation>
    </message>
    <message>
        <source>network</source>
        <translation>network</translation>
    </message>
    <message>
        <source>mf is the full Magic Formula, mf36 has 36 of its coefficients, and network is a 4-12-2 neural network.</source>
        <translation>mf는 매직 포뮬러 전체, mf36은 그중 계수 36개, network는 4-12-2 신경망입니다.</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Units and axes</source>
        <translation>단위와 좌표계</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>계수</translation>
    </message>
    <message>
        <source>Open tyre…</source>
        <translation>타이어 열기…</translation>
    </message>
    <message>
        <source>Put on axle</source>
        <translation>차축에 장착</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Put tyre on axle</source>
        <translation>타이어를 차축에 장착</translation>
    </message>
    <message>
        <source>Take tyres off</source>
        <translation>타이어 탈거</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>앞</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>뒤</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>앞뒤 모두</translation>
    </message>
    <message>
        <source>Fit a tyre to rig data</source>
        <translation>시험기 데이터에 타이어를 피팅하세요</translation>
    </message>
    <message>
        <source>Add sweeps of slip angle and slip ratio from CSV, xlsx, .mat, a Tire Test Consortium run or TYDEX.
The Magic Formula and a neural network are fitted to them side by side.</source>
        <translation>CSV, xlsx, .mat, Tire Test Consortium 데이터 또는 TYDEX에서 슬립각과 슬립률 스윕을 추가하세요.
매직 포뮬러와 신경망을 나란히 피팅합니다.</translation>
    </message>
    <message>
        <source>Open a .tir…</source>
        <translation>.tir 열기…</translation>
    </message>
    <message>
        <source>Try simulated data</source>
        <translation>시뮬레이션 데이터로 해 보기</translation>
    </message>
    <message>
        <source>The rig data has changed since this fit, and its scores are of the earlier data. Fit again.</source>
        <translation>이 피팅 이후 시험기 데이터가 바뀌었으며, 점수는 이전 데이터 기준입니다. 다시 피팅하세요.</translation>
    </message>
    <message>
        <source>%1 of %2 rig points lie outside its range, and are marked under Residuals.</source>
        <translation>시험기 점 %2개 중 %1개가 유효 범위 밖에 있으며, 잔차 탭에 표시됩니다.</translation>
    </message>
    <message>
        <source>A network has no coefficients to edit, and is to be trusted only near its training sweeps.</source>
        <translation>신경망에는 편집할 계수가 없으며, 학습한 스윕 근처에서만 믿을 수 있습니다.</translation>
    </message>
    <message>
        <source>Add rig data</source>
        <translation>시험기 데이터 추가</translation>
    </message>
    <message>
        <source>Rig data (*.csv *.txt *.dat *.xlsx *.mat *.tdx);;All files (*)</source>
        <translation>시험기 데이터 (*.csv *.txt *.dat *.xlsx *.mat *.tdx);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open tyre</source>
        <translation>타이어 열기</translation>
    </message>
    <message>
        <source>Tyres (*.tir *.json);;All files (*)</source>
        <translation>타이어 (*.tir *.json);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Fitting tyres</source>
        <translation>타이어 피팅 중</translation>
    </message>
    <message>
        <source>Fit tyres</source>
        <translation>타이어 피팅</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Export tyre</source>
        <translation>타이어 내보내기</translation>
    </message>
    <message>
        <source>Tyre (*%1)</source>
        <translation>타이어 (*%1)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>저장됨: %1</translation>
    </message>
    <message>
        <source>Remove tyre</source>
        <translation>타이어 제거</translation>
    </message>
</context>
<context>
    <name>twintrack::ValueTable</name>
    <message>
        <source>Type a value to simulate it at once</source>
        <translation>값을 입력하면 바로 시뮬레이션합니다</translation>
    </message>
    <message>
        <source>Hold it at your value in the next training</source>
        <translation>다음 학습에서 입력한 값으로 고정합니다</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>학습값</translation>
    </message>
    <message>
        <source>Try a value</source>
        <translation>시험값</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>고정</translation>
    </message>
</context>
<context>
    <name>twintrack::VehicleForm</name>
    <message>
        <source>Load…</source>
        <translation>불러오기…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Read a vehicle.json</source>
        <translation>vehicle.json 읽기</translation>
    </message>
    <message>
        <source>Write a vehicle.json</source>
        <translation>vehicle.json 쓰기</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>차량</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>필수</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>모름</translation>
    </message>
    <message>
        <source>Wheelbase [m]</source>
        <translation>축거 [m]</translation>
    </message>
    <message>
        <source>Mass [kg]</source>
        <translation>질량 [kg]</translation>
    </message>
    <message>
        <source>Front axle to CG [m]</source>
        <translation>앞차축~무게중심 [m]</translation>
    </message>
    <message>
        <source>Yaw inertia [kg·m²]</source>
        <translation>요 관성 [kg·m²]</translation>
    </message>
    <message>
        <source>Track [m]</source>
        <translation>윤거 [m]</translation>
    </message>
    <message>
        <source>CG height [m]</source>
        <translation>무게중심 높이 [m]</translation>
    </message>
    <message>
        <source>Wheel radius [m]</source>
        <translation>바퀴 반지름 [m]</translation>
    </message>
    <message>
        <source>Steering ratio</source>
        <translation>조향비</translation>
    </message>
    <message>
        <source>front</source>
        <translation>앞</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>뒤</translation>
    </message>
    <message>
        <source>both</source>
        <translation>앞뒤 모두</translation>
    </message>
    <message>
        <source>The wheels that the engine drives</source>
        <translation>엔진이 구동하는 바퀴</translation>
    </message>
    <message>
        <source>Driven axle</source>
        <translation>구동 차축</translation>
    </message>
    <message>
        <source>What you give stays fixed. The rest is fitted or assumed.</source>
        <translation>입력한 값은 고정됩니다. 나머지는 피팅하거나 가정합니다.</translation>
    </message>
    <message>
        <source>Edit the vehicle</source>
        <translation>차량 편집</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it with a decimal point, such as 2.7.</source>
        <translation>%1의 값이 숫자가 아닙니다. 2.7처럼 소수점을 써서 입력하세요.</translation>
    </message>
    <message>
        <source>Load a vehicle</source>
        <translation>차량 불러오기</translation>
    </message>
    <message>
        <source>Vehicles (*.json)</source>
        <translation>차량 (*.json)</translation>
    </message>
    <message>
        <source>Save the vehicle</source>
        <translation>차량 저장</translation>
    </message>
</context>
</TS>
