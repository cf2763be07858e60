<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Consent</name>
    <message>
        <source>Run this simulator?</source>
        <translation>이 시뮬레이터를 실행할까요?</translation>
    </message>
    <message>
        <source>TwinTrack is about to run

%1

in the folder %2. It can do all that you can on this computer, so agree only if you trust it.</source>
        <translation>TwinTrack이 폴더 %2에서 다음을 실행하려고 합니다.

%1

이 프로그램은 이 컴퓨터에서 사용자가 할 수 있는 모든 일을 할 수 있으므로, 신뢰하는 경우에만 동의하세요.</translation>
    </message>
</context>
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
    <message>
        <source>Red is real, blue is simulated and black is masked. Horizon: %1. Time counts from the start of the log.</source>
        <translation>빨강은 실측, 파랑은 시뮬레이션, 검정은 마스크입니다. 예측 구간: %1. 시간은 로그의 시작부터 셉니다.</translation>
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
    <name>Setup</name>
    <message>
        <source>Change the simulator</source>
        <translation>시뮬레이터 변경</translation>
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
        <translation>--mask: &quot;{}&quot;에 해당하는 로그: {}. 로그의 경로를 써서 LOG:START-END 형식으로 지정하세요.</translation>
    </message>
    <message>
        <source>error over hold</source>
        <translation>유지 대비 오차</translation>
    </message>
    <message>
        <source>Give --vehicle, --train and --out, or name a project to calibrate again.</source>
        <translation>--vehicle, --train, --out을 지정하거나, 다시 캘리브레이션할 프로젝트를 지정하세요.</translation>
    </message>
    <message>
        <source>--threads must be 1 or more.</source>
        <translation>--threads는 1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Fit a simulated vehicle to drive logs, and save the project</source>
        <translation>시뮬레이션 차량을 주행 로그에 맞추고 프로젝트를 저장합니다</translation>
    </message>
    <message>
        <source>A project to calibrate again; options add to it or change it</source>
        <translation>다시 캘리브레이션할 프로젝트. 옵션으로 내용을 추가하거나 바꿉니다</translation>
    </message>
    <message>
        <source>What is known of the vehicle, as JSON</source>
        <translation>차량에 대해 알고 있는 값 (JSON)</translation>
    </message>
    <message>
        <source>The logs to fit</source>
        <translation>피팅할 로그</translation>
    </message>
    <message>
        <source>Logs that are only scored</source>
        <translation>평가에만 사용할 로그</translation>
    </message>
    <message>
        <source>Keep these seconds of a log out of training and scores</source>
        <translation>로그의 이 시간 구간을 학습과 평가에서 제외합니다</translation>
    </message>
    <message>
        <source>Default: pipeline</source>
        <translation>기본값: pipeline</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Default: 1</source>
        <translation>시드가 같으면 결과도 같습니다. 기본값: 1</translation>
    </message>
    <message>
        <source>Default: every core</source>
        <translation>기본값: 모든 코어</translation>
    </message>
    <message>
        <source>The project to write. Default: the one that was named</source>
        <translation>저장할 프로젝트. 기본값: 지정한 프로젝트</translation>
    </message>
    <message>
        <source>Print JSON in place of tables</source>
        <translation>표 대신 JSON을 출력합니다</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>검출된 결함이 없습니다.</translation>
    </message>
    <message>
        <source>Find spikes, dropouts, gaps and other faults in a log</source>
        <translation>로그에서 스파이크, 드롭아웃, 시간 공백 등의 결함을 찾습니다</translation>
    </message>
    <message>
        <source>The files of one drive</source>
        <translation>한 주행의 파일들</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON을 출력합니다</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>사용법</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>위치 인수</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>필수</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>이 도움말을 출력합니다</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>자세한 내용은 --help로 확인하세요.</translation>
    </message>
    <message>
        <source>TwinTrack makes a simulated vehicle drive like the real one. With no command, it opens its window.</source>
        <translation>TwinTrack은 시뮬레이션 차량이 실제 차량처럼 달리게 합니다. 명령 없이 실행하면 창을 엽니다.</translation>
    </message>
    <message>
        <source>TwinTrack {}</source>
        <translation>TwinTrack {}</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>버전을 출력합니다</translation>
    </message>
    <message>
        <source>A project or logs to open in the window</source>
        <translation>창에서 열 프로젝트 또는 로그</translation>
    </message>
    <message>
        <source>{}: there is no such command or file. See twintrack --help.</source>
        <translation>{}: 그런 명령이나 파일이 없습니다. twintrack --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Give either --out for the canonical CSV, or --save-profile for a mapping to check first.</source>
        <translation>표준 CSV를 쓰려면 --out을, 매핑을 먼저 확인하려면 --save-profile을 지정하세요. 둘 중 하나만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>--rate must be above 0 Hz.</source>
        <translation>--rate는 0 Hz보다 커야 합니다.</translation>
    </message>
    <message>
        <source>Wrote {}, with these guesses and fixes in it. Check it, then pass it with --profile.</source>
        <translation>위의 추측과 수정을 담아 {} 파일을 썼습니다. 내용을 확인한 뒤 --profile로 지정하세요.</translation>
    </message>
    <message>
        <source>Write the files of one drive as a canonical CSV</source>
        <translation>한 주행의 파일들을 표준 CSV로 씁니다</translation>
    </message>
    <message>
        <source>The files of the drive</source>
        <translation>주행의 파일들</translation>
    </message>
    <message>
        <source>Resample to this rate; without it, every channel keeps its own times</source>
        <translation>이 주파수로 리샘플링합니다. 지정하지 않으면 각 채널이 원래 시간을 유지합니다</translation>
    </message>
    <message>
        <source>The canonical CSV to write</source>
        <translation>출력할 표준 CSV</translation>
    </message>
    <message>
        <source>Write the proposed mapping as a profile, in place of converting</source>
        <translation>변환하는 대신 제안된 매핑을 프로파일로 씁니다</translation>
    </message>
    <message>
        <source>{0}: this project has no sheet yet. Make one with: twintrack calibrate {0}</source>
        <translation>{0}: 이 프로젝트에는 아직 시트가 없습니다. 다음 명령으로 만드세요: twintrack calibrate {0}</translation>
    </message>
    <message>
        <source>{}: there is no run {}. Choose from 1 to {}.</source>
        <translation>{}: {}번 학습이 없습니다. 1부터 {} 사이에서 고르세요.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Write a project&apos;s parameter sheet</source>
        <translation>프로젝트의 파라미터 시트를 씁니다</translation>
    </message>
    <message>
        <source>A calibrated project</source>
        <translation>캘리브레이션된 프로젝트</translation>
    </message>
    <message>
        <source>Which training run, from 1. Default: the last</source>
        <translation>몇 번째 학습인지 (1부터). 기본값: 마지막</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>출력할 파일</translation>
    </message>
    <message>
        <source>How to map the columns: a profile&apos;s file, or vbox, carsim or carmaker</source>
        <translation>열 매핑 방법: 프로파일 파일 또는 vbox, carsim, carmaker</translation>
    </message>
    <message>
        <source>Signal definitions for raw CAN</source>
        <translation>원시 CAN의 신호 정의</translation>
    </message>
    <message>
        <source>List the channels of a log, as the file has them</source>
        <translation>로그의 채널을 파일에 있는 그대로 나열합니다</translation>
    </message>
    <message>
        <source>The log to read</source>
        <translation>읽을 로그</translation>
    </message>
    <message>
        <source>--mask: &quot;{}&quot; is not START-END. Give two rising times in seconds, such as 12.5-20.</source>
        <translation>--mask: &quot;{}&quot;은(는) START-END 형식이 아닙니다. 12.5-20처럼 증가하는 두 시각을 초 단위로 지정하세요.</translation>
    </message>
    <message>
        <source>--mask: {} lies outside {}, whose time runs from {:.3f} to {:.3f} s. Give times as the log has them.</source>
        <translation>--mask: {} 구간이 {}의 시간 범위({:.3f} ~ {:.3f} s) 밖에 있습니다. 로그에 기록된 시간으로 지정하세요.</translation>
    </message>
    <message>
        <source>baseline RMSE</source>
        <translation>베이스라인 RMSE</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>시뮬레이션 중</translation>
    </message>
    <message>
        <source>Drive a sheet&apos;s vehicle with a log&apos;s inputs, and score it</source>
        <translation>시트의 차량을 로그의 입력으로 주행하고 평가합니다</translation>
    </message>
    <message>
        <source>A JSON sheet</source>
        <translation>JSON 시트</translation>
    </message>
    <message>
        <source>The log with the driver&apos;s inputs</source>
        <translation>운전자 입력이 담긴 로그</translation>
    </message>
    <message>
        <source>Keep these seconds out of the run and its scores</source>
        <translation>이 시간 구간을 실행과 평가에서 제외합니다</translation>
    </message>
    <message>
        <source>Restart from the measured state this often; 0 is one free run. Default: 5</source>
        <translation>이 주기마다 측정된 상태에서 다시 시작합니다. 0이면 한 번에 연속 실행합니다. 기본값: 5</translation>
    </message>
    <message>
        <source>Print the scores as JSON</source>
        <translation>점수를 JSON으로 출력합니다</translation>
    </message>
    <message>
        <source>The standard output cannot be written.</source>
        <translation>표준 출력에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Which column is fz, slip_ratio, slip_angle, camber, pressure, fx, fy or sweep</source>
        <translation>어느 열이 fz, slip_ratio, slip_angle, camber, pressure, fx, fy, sweep인지 지정합니다</translation>
    </message>
    <message>
        <source>The unit of a channel, such as fz=lbf</source>
        <translation>채널의 단위 (예: fz=lbf)</translation>
    </message>
    <message>
        <source>Rig data: CSV, xlsx, .mat, .dat or TYDEX</source>
        <translation>시험기 데이터: CSV, xlsx, .mat, .dat 또는 TYDEX</translation>
    </message>
    <message>
        <source>The data&apos;s signs, if not worked out</source>
        <translation>데이터의 부호 규약. 지정하지 않으면 자동으로 판단합니다</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a channel, = and a value, such as fz=Load.</source>
        <translation>&quot;{}&quot;: fz=Load처럼 채널, =, 값으로 써야 합니다.</translation>
    </message>
    <message>
        <source>--exclude {}: the sweeps are numbered 1 to {}. See twintrack tyre sweeps.</source>
        <translation>--exclude {}: 스윕 번호는 1부터 {}까지입니다. twintrack tyre sweeps를 참고하세요.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>읽는 중</translation>
    </message>
    <message>
        <source>Fit and evaluate tyre models</source>
        <translation>타이어 모델을 피팅하고 평가합니다</translation>
    </message>
    <message>
        <source>List the sweeps of rig data, and what each can identify</source>
        <translation>시험기 데이터의 스윕과 각 스윕으로 식별할 수 있는 것을 나열합니다</translation>
    </message>
    <message>
        <source>Fit the Magic Formula or a network to rig data</source>
        <translation>매직 포뮬러나 신경망을 시험기 데이터에 피팅합니다</translation>
    </message>
    <message>
        <source>The full Magic Formula (the default), 36 of its coefficients, or a network</source>
        <translation>매직 포뮬러 전체(기본값), 그중 계수 36개, 또는 신경망</translation>
    </message>
    <message>
        <source>Leave out a sweep, by its number in tyre sweeps</source>
        <translation>tyre sweeps의 번호로 스윕을 제외합니다</translation>
    </message>
    <message>
        <source>Of the split, and of the network&apos;s starts</source>
        <translation>데이터 분할과 신경망 초기값의 시드</translation>
    </message>
    <message>
        <source>How many cores to use; all by default</source>
        <translation>사용할 코어 수. 기본값은 전부입니다</translation>
    </message>
    <message>
        <source>A .tir, or a .json for a network</source>
        <translation>.tir, 신경망이면 .json</translation>
    </message>
    <message>
        <source>Give a tyre&apos;s forces at a table of points</source>
        <translation>표의 각 점에서 타이어 힘을 계산합니다</translation>
    </message>
    <message>
        <source>A .tir, or a network&apos;s .json</source>
        <translation>.tir 또는 신경망의 .json</translation>
    </message>
    <message>
        <source>A table of fz, slip_ratio, slip_angle, camber and pressure, in ISO axes</source>
        <translation>fz, slip_ratio, slip_angle, camber, pressure의 표 (ISO 좌표계)</translation>
    </message>
    <message>
        <source>The same table as CSV, with fx and fy</source>
        <translation>같은 표에 fx와 fy를 더한 CSV</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>수동</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see twintrack --help.</source>
        <translation>창을 띄울 디스플레이가 없습니다. 명령은 디스플레이 없이 동작합니다. twintrack --help를 참고하세요.</translation>
    </message>
    <message>
        <source>{}: cannot be written ({}). Any earlier file of that name is unchanged. Check the folder, its permissions and the free space.</source>
        <translation>{}: 쓸 수 없습니다({}). 같은 이름의 기존 파일은 그대로입니다. 폴더와 권한, 여유 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>{}: this is a folder. Name a file.</source>
        <translation>{}: 폴더입니다. 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: cannot be opened ({}). Check the path.</source>
        <translation>{}: 열 수 없습니다({}). 경로를 확인하세요.</translation>
    </message>
    <message>
        <source>{}: this is not an ordinary file. Name a file to write.</source>
        <translation>{}: 일반 파일이 아닙니다. 출력할 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: its folder does not exist. Create it, or choose another.</source>
        <translation>{}: 폴더가 없습니다. 폴더를 만들거나 다른 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>{}: this file is an input, and is never replaced. Choose another name for the output.</source>
        <translation>{}: 입력 파일이므로 덮어쓰지 않습니다. 출력에 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>its &quot;format&quot; must be a whole number from 1 up, without quotes.</source>
        <translation>&quot;format&quot;은 따옴표 없는 1 이상의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>it has format {:.0f}, and this TwinTrack reads up to {}. Use a newer TwinTrack.</source>
        <translation>형식 버전이 {:.0f}인데, 이 TwinTrack은 버전 {}까지 읽습니다. 더 새로운 TwinTrack을 사용하세요.</translation>
    </message>
    <message>
        <source>{}: it is nested more than {} deep, so it is none of TwinTrack&apos;s files.</source>
        <translation>{}: {}단계보다 깊게 중첩되어 있으므로 TwinTrack의 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>{}: {} is given twice. Remove one.</source>
        <translation>{}: {} 필드가 두 번 나옵니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>{}: the file is empty. Save or copy it again.</source>
        <translation>{}: 파일이 비어 있습니다. 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>{}: this is not UTF-8 text. Save it with the encoding UTF-8.</source>
        <translation>{}: UTF-8 텍스트가 아닙니다. UTF-8 인코딩으로 저장하세요.</translation>
    </message>
    <message>
        <source>{}: this is not valid JSON: {}</source>
        <translation>{}: 올바른 JSON이 아닙니다: {}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of: {}.</source>
        <translation>&quot;{}&quot;은(는) 다음 중 하나가 아닙니다: {}.</translation>
    </message>
    <message>
        <source>The training logs have too little driving forwards to learn the powertrain from. Add a log, remove a mask, or check the roles of vx and gear.</source>
        <translation>학습 로그에 전진 주행이 너무 적어 파워트레인을 학습할 수 없습니다. 로그를 추가하거나, 마스크를 지우거나, vx와 gear의 역할을 확인하세요.</translation>
    </message>
    <message>
        <source>{}: there is nothing to calibrate. A log needs throttle and vx, or steering, vx and yaw_rate. Give its channels those roles.</source>
        <translation>{}: 캘리브레이션할 것이 없습니다. 로그에는 throttle과 vx, 또는 조향과 vx, yaw_rate가 필요합니다. 채널에 해당 역할을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: it has no motion to start from. Give the forward speed the role vx, or give a position and heading the roles x, y and yaw.</source>
        <translation>{}: 시작할 운동 상태가 없습니다. 전진 속도에 vx 역할을 지정하거나, 위치와 방향에 x, y, yaw 역할을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: it has none of the driver inputs that the vehicle is calibrated for ({}{}{}). Give its channels those roles.</source>
        <translation>{}: 차량을 캘리브레이션한 운전자 입력({}{}{})이 하나도 없습니다. 채널에 해당 역할을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: it spans {:.1f} hours, and the limit for one log is 24. Check the unit of its time column, or split it.</source>
        <translation>{}: 길이가 {:.1f}시간인데, 로그 하나의 한도는 24시간입니다. 시간 열의 단위를 확인하거나 로그를 나누세요.</translation>
    </message>
    <message>
        <source>byte {}: a block is cut off or damaged here. Copy or export the log again.</source>
        <translation>바이트 {}: 블록이 잘렸거나 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>line {}: {}. Correct the line, or save the DBC again from its editor.</source>
        <translation>{}행: {}. 이 행을 고치거나 편집기에서 DBC를 다시 저장하세요.</translation>
    </message>
    <message>
        <source>it defines no message (BO_). Name the DBC of this bus.</source>
        <translation>정의된 메시지(BO_)가 없습니다. 이 버스의 DBC를 지정하세요.</translation>
    </message>
    <message>
        <source>these are raw CAN frames. Name the DBC file that defines their signals (--dbc FILE).</source>
        <translation>원시 CAN 프레임입니다. 신호를 정의하는 DBC 파일을 지정하세요(--dbc FILE).</translation>
    </message>
    <message>
        <source>its channels are described in {}, which cannot be opened. Copy that file beside it.</source>
        <translation>채널이 {}에 기술되어 있는데 열 수 없습니다. 그 파일을 같은 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>File.At.{} in its info file has no name or an unknown type. Export the results again.</source>
        <translation>정보 파일의 File.At.{} 항목에 이름이 없거나 형식을 알 수 없습니다. 결과를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>its records have {} bytes, but its info file describes {}. Use the info file that was written with it.</source>
        <translation>레코드는 {}바이트인데 정보 파일에는 {}바이트로 기술되어 있습니다. 함께 생성된 정보 파일을 사용하세요.</translation>
    </message>
    <message>
        <source>{} cannot be read. The file is cut off, damaged, open in another program, or compressed with a filter other than gzip. Save it again.</source>
        <translation>{}을(를) 읽을 수 없습니다. 파일이 잘렸거나, 손상되었거나, 다른 프로그램에서 열려 있거나, gzip이 아닌 필터로 압축되었습니다. 다시 저장하세요.</translation>
    </message>
    <message>
        <source>it has more than {} channels, which is the limit. Export only the channels you need.</source>
        <translation>채널이 한도인 {}개보다 많습니다. 필요한 채널만 내보내세요.</translation>
    </message>
    <message>
        <source>it holds more than {} values, which is the limit. Export a shorter stretch or fewer channels.</source>
        <translation>값이 한도인 {}개보다 많습니다. 더 짧은 구간이나 더 적은 채널을 내보내세요.</translation>
    </message>
    <message>
        <source>it unpacks to more than {} GB, which is the limit. Export a shorter stretch or fewer channels.</source>
        <translation>압축을 풀면 한도인 {} GB를 넘습니다. 더 짧은 구간이나 더 적은 채널을 내보내세요.</translation>
    </message>
    <message>
        <source>this is a folder. Name a file.</source>
        <translation>폴더입니다. 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>cannot be opened ({}). Check the path.</source>
        <translation>열 수 없습니다({}). 경로를 확인하세요.</translation>
    </message>
    <message>
        <source>the file is empty. Save or copy it again.</source>
        <translation>파일이 비어 있습니다. 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>it is larger than {} GB, which is the limit. Split it.</source>
        <translation>한도인 {} GB보다 큽니다. 파일을 나누세요.</translation>
    </message>
    <message>
        <source>cannot be opened ({}). Check the path and its permissions.</source>
        <translation>열 수 없습니다({}). 경로와 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>this MATLAB file is cut off or damaged. Save or copy it again.</source>
        <translation>MATLAB 파일이 잘렸거나 손상되었습니다. 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>its variable {} is damaged. Save or copy the file again.</source>
        <translation>변수 {}이(가) 손상되었습니다. 파일을 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>this MATLAB file is damaged ({}). Save or copy it again.</source>
        <translation>MATLAB 파일이 손상되었습니다({}). 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>it has more than {} cells and fields, which is the limit. Save each channel as one array.</source>
        <translation>셀과 필드가 한도인 {}개보다 많습니다. 채널마다 배열 하나로 저장하세요.</translation>
    </message>
    <message>
        <source>byte {}: no sound {}{}block starts here, so the file is damaged. Copy or export the log again.</source>
        <translation>바이트 {}: 온전한 {}{}블록이 시작되지 않으므로 파일이 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>conversions refer to each other in a circle</source>
        <translation>변환이 서로를 순환 참조합니다</translation>
    </message>
    <message>
        <source>unknown conversion {}</source>
        <translation>알 수 없는 변환 {}</translation>
    </message>
    <message>
        <source>its formula &quot;{}&quot; cannot be understood</source>
        <translation>수식 &quot;{}&quot;을(를) 해석할 수 없습니다</translation>
    </message>
    <message>
        <source>byte {}: a compressed block is damaged. Copy or export the log again.</source>
        <translation>바이트 {}: 압축 블록이 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: the data group mixes records without marking them. Export the log again.</source>
        <translation>바이트 {}: 데이터 그룹에 레코드가 구분 없이 섞여 있습니다. 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: the channel group says for only some records whether they are valid. Export the log again.</source>
        <translation>바이트 {}: 채널 그룹에 일부 레코드의 유효 여부만 적혀 있습니다. 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: its CAN frames have no identifier or no time. Export the log again.</source>
        <translation>바이트 {}: CAN 프레임에 식별자나 시간이 없습니다. 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: its blocks link in a circle, so it is damaged. Copy or export the log again.</source>
        <translation>바이트 {}: 블록이 순환 연결되어 있으므로 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: channel &quot;{}&quot; lies outside its record, so the file is damaged. Export the log again.</source>
        <translation>바이트 {}: 채널 &quot;{}&quot;이(가) 레코드 밖에 있으므로 파일이 손상되었습니다. 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: a {} block should start here, so the file is damaged. Copy or export the log again.</source>
        <translation>바이트 {}: {} 블록이 시작되어야 하는 위치이므로 파일이 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>it is cut off before the description of its channels, at byte {}. Copy or export the log again.</source>
        <translation>채널 설명이 나오기 전인 바이트 {}에서 잘렸습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: the data group is damaged. Copy or export the log again.</source>
        <translation>바이트 {}: 데이터 그룹이 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: a block of data should start here, so the file is damaged. Copy or export the log again.</source>
        <translation>바이트 {}: 데이터 블록이 시작되어야 하는 위치이므로 파일이 손상되었습니다. 로그를 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>byte {}: the block is compressed with a method of MDF 4.3. Save the log as version 4.2 or earlier.</source>
        <translation>바이트 {}: 블록이 MDF 4.3의 방식으로 압축되어 있습니다. 로그를 버전 4.2 이하로 저장하세요.</translation>
    </message>
    <message>
        <source>byte {}: the CAN data lies outside its record, so the file is damaged. Export the log again.</source>
        <translation>바이트 {}: CAN 데이터가 레코드 밖에 있으므로 파일이 손상되었습니다. 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>it holds no channel with numbers. {}</source>
        <translation>숫자가 담긴 채널이 없습니다. {}</translation>
    </message>
    <message>
        <source>{}: there is not enough memory to read it. Export a shorter stretch or fewer channels.</source>
        <translation>{}: 읽기에 메모리가 부족합니다. 더 짧은 구간이나 더 적은 채널을 내보내세요.</translation>
    </message>
    <message>
        <source>no rows of numbers were found. It is not a log in a format that can be read, or it ends after its header. Export the log again, for instance as CSV.</source>
        <translation>숫자로 된 행을 찾지 못했습니다. 읽을 수 있는 형식의 로그가 아니거나 헤더 뒤에서 끝납니다. CSV 등으로 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>the header has {} names for {} columns, so names seem to hold spaces. Put them in quotes, or save the file with commas or tabs.</source>
        <translation>헤더의 이름은 {}개인데 열은 {}개이므로, 이름에 공백이 있는 것 같습니다. 이름을 따옴표로 묶거나, 쉼표 또는 탭으로 구분해 저장하세요.</translation>
    </message>
    <message>
        <source>line {}: a number such as 1,234 could have a decimal comma or a thousands separator, and no other number tells which. Save the file with decimal points and no such separator.</source>
        <translation>{}행: 1,234 같은 수의 쉼표가 소수점인지 천 단위 구분자인지 다른 수로도 알 수 없습니다. 소수점은 마침표로, 천 단위 구분자는 없이 저장하세요.</translation>
    </message>
    <message>
        <source>line {}: the row has more than the {} cells of the header, as do {} others. Give every column a name, and quote cells that hold the separator.</source>
        <translation>{}행: 셀이 헤더의 {}개보다 많으며, 이런 행이 {}개 더 있습니다. 모든 열에 이름을 붙이고, 구분자가 든 셀은 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>line {}: a second table with other columns starts here. Save each table as a file of its own.</source>
        <translation>{}행: 열이 다른 두 번째 표가 시작됩니다. 표마다 별도의 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>line {}: this and most of the lines after it are not rows of numbers, so it is not a log in a format that can be read. Export the log again, for instance as CSV.</source>
        <translation>{}행: 이 행과 이후 대부분의 행이 숫자가 아니므로 읽을 수 있는 형식의 로그가 아닙니다. CSV 등으로 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>it has no whole row of data. Export the log again.</source>
        <translation>온전한 데이터 행이 없습니다. 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>text in {} is read up to 2 GB. Save it as UTF-8.</source>
        <translation>{} 텍스트는 2 GB까지만 읽습니다. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>lines {} and {} give {} different values. Remove one.</source>
        <translation>{}행과 {}행에서 {}의 값이 서로 다릅니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>line {}: {} is &quot;{}&quot;. Write a number, with a decimal point.</source>
        <translation>{}행: {}의 값이 &quot;{}&quot;입니다. 소수점을 마침표로 쓴 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is not a number. TYDEX has decimal points, and spaces between values.</source>
        <translation>{}행: &quot;{}&quot;은(는) 숫자가 아닙니다. TYDEX는 소수점으로 마침표를 쓰고 값 사이를 공백으로 구분합니다.</translation>
    </message>
    <message>
        <source>it has no values under **MEASURDATA. Export the measurement again, with its data.</source>
        <translation>**MEASURDATA 아래에 값이 없습니다. 데이터를 포함해 측정을 다시 내보내세요.</translation>
    </message>
    <message>
        <source>its last sample has only {} of {} values. The file is cut short.</source>
        <translation>마지막 샘플에 값이 {1}개 중 {0}개만 있습니다. 파일이 잘렸습니다.</translation>
    </message>
    <message>
        <source>line {} is not in TYDEX&apos;s columns. Pad it with spaces: the key in 1–10, the unit in 41–50, and numbers from 51.</source>
        <translation>{}행이 TYDEX의 열 위치에 맞지 않습니다. 키는 1–10열, 단위는 41–50열, 숫자는 51열부터 오도록 공백을 채우세요.</translation>
    </message>
    <message>
        <source>line {}: the values do not match the {} channels under **MEASURCHANNELS. One is missing or extra, here or on the line before.</source>
        <translation>{}행: 값의 수가 **MEASURCHANNELS의 채널 {}개와 맞지 않습니다. 이 행이나 앞 행에 값이 빠졌거나 더 있습니다.</translation>
    </message>
    <message>
        <source>this is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.</source>
        <translation>오래되었거나 암호가 걸린 Excel 파일입니다. 암호 없는 .xlsx나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>this is a gzip archive. Unpack it, and open the log in it.</source>
        <translation>gzip 압축 파일입니다. 압축을 풀고 안의 로그를 여세요.</translation>
    </message>
    <message>
        <source>this is a 7-Zip archive. Unpack it, and open the log in it.</source>
        <translation>7-Zip 압축 파일입니다. 압축을 풀고 안의 로그를 여세요.</translation>
    </message>
    <message>
        <source>this is a Vector BLF log. Convert it to MDF or to a candump log.</source>
        <translation>Vector BLF 로그입니다. MDF나 candump 로그로 변환하세요.</translation>
    </message>
    <message>
        <source>this is a Parquet file. Export it as CSV or HDF5.</source>
        <translation>Parquet 파일입니다. CSV나 HDF5로 내보내세요.</translation>
    </message>
    <message>
        <source>this is a TDMS file. Export it as CSV or MDF.</source>
        <translation>TDMS 파일입니다. CSV나 MDF로 내보내세요.</translation>
    </message>
    <message>
        <source>this is a ROS bag. Export its topics as CSV.</source>
        <translation>ROS bag입니다. 토픽을 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>this is an MCAP recording. Export its topics as CSV.</source>
        <translation>MCAP 기록입니다. 토픽을 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>this is a CarMaker info file. Open the .erg file beside it.</source>
        <translation>CarMaker 정보 파일입니다. 옆에 있는 .erg 파일을 여세요.</translation>
    </message>
    <message>
        <source>VERSION &quot;</source>
        <translation>VERSION &quot;</translation>
    </message>
    <message>
        <source>this is a DBC, which describes a CAN log. Open the log, and name this file as its DBC.</source>
        <translation>CAN 로그를 기술하는 DBC입니다. 로그를 열고 이 파일을 DBC로 지정하세요.</translation>
    </message>
    <message>
        <source>version https://git-lfs</source>
        <translation>version https://git-lfs</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the log. Fetch the log with `git lfs pull`.</source>
        <translation>로그가 아니라 Git LFS 포인터입니다. `git lfs pull`로 로그를 받으세요.</translation>
    </message>
    <message>
        <source>this is a PDF document, not a log. Open the log itself.</source>
        <translation>로그가 아니라 PDF 문서입니다. 로그 자체를 여세요.</translation>
    </message>
    <message>
        <source>this is JSON, not a log. Open the log itself, or export it as CSV.</source>
        <translation>로그가 아니라 JSON입니다. 로그 자체를 열거나 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>this is XML, not a log. Open the log itself, or export it as CSV.</source>
        <translation>로그가 아니라 XML입니다. 로그 자체를 열거나 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>it is neither text nor a known binary format (MDF, MATLAB, HDF5, xlsx, ERG). Export the log as one of these, or as CSV.</source>
        <translation>텍스트도, 알려진 이진 형식(MDF, MATLAB, HDF5, xlsx, ERG)도 아닙니다. 이 중 하나나 CSV로 로그를 내보내세요.</translation>
    </message>
    <message>
        <source>it has no [data] section, so it ends before its first sample. Copy it from the logger again.</source>
        <translation>[data] 섹션이 없어 첫 샘플 전에 끝납니다. 로거에서 다시 복사하세요.</translation>
    </message>
    <message>
        <source>it names {} columns, but its rows have {} values. Copy it from the logger again.</source>
        <translation>열 이름은 {}개인데 행의 값은 {}개입니다. 로거에서 다시 복사하세요.</translation>
    </message>
    <message>
        <source>its [data] section is empty. Copy it from the logger again.</source>
        <translation>[data] 섹션이 비어 있습니다. 로거에서 다시 복사하세요.</translation>
    </message>
    <message>
        <source>this workbook or zip archive is cut off or damaged. Save or copy it again.</source>
        <translation>통합 문서 또는 zip 파일이 잘렸거나 손상되었습니다. 다시 저장하거나 복사하세요.</translation>
    </message>
    <message>
        <source>its part {} is missing or damaged. Save the workbook again.</source>
        <translation>구성 요소 {}이(가) 없거나 손상되었습니다. 통합 문서를 다시 저장하세요.</translation>
    </message>
    <message>
        <source>this is a zip archive, but not an xlsx workbook. Unpack it and open the log in it, or save the spreadsheet as .xlsx or CSV.</source>
        <translation>zip 파일이지만 xlsx 통합 문서가 아닙니다. 압축을 풀고 안의 로그를 열거나, 스프레드시트를 .xlsx나 CSV로 저장하세요.</translation>
    </message>
    <message>
        <source>row {} lies beyond the last row of a sheet. Save the workbook again.</source>
        <translation>{}행이 시트의 마지막 행을 넘습니다. 통합 문서를 다시 저장하세요.</translation>
    </message>
    <message>
        <source>row {}: a cell lies outside the sheet. Save the workbook again.</source>
        <translation>{}행: 셀이 시트 밖에 있습니다. 통합 문서를 다시 저장하세요.</translation>
    </message>
    <message>
        <source>its XML is damaged at byte {} ({}). Save the file again.</source>
        <translation>XML이 바이트 {}에서 손상되었습니다({}). 파일을 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The project&apos;s stored network does not have the expected &quot;{}&quot;. Train its phase again.</source>
        <translation>프로젝트에 저장된 신경망에 필요한 &quot;{}&quot;이(가) 없습니다. 해당 단계를 다시 학습하세요.</translation>
    </message>
    <message>
        <source>{}: the mapping names the column &quot;{}&quot;, which this file lacks. Map the file again {}.</source>
        <translation>{}: 매핑에 지정된 열 &quot;{}&quot;이(가) 이 파일에 없습니다. {} 파일을 다시 매핑하세요.</translation>
    </message>
    <message>
        <source>{}: the column &quot;{}&quot; ({}) {}. Give it one of {}, in the header as &quot;{} [{}]&quot; or {}.</source>
        <translation>{0}: 열 &quot;{1}&quot;({2}): {3}. {4} 중 하나를 헤더에 &quot;{5} [{6}]&quot;처럼 쓰거나 {7} 지정하세요.</translation>
    </message>
    <message>
        <source>{}: two columns give {} for the same time. Give the role to one of them, or import the files as separate drives.</source>
        <translation>{}: 두 열이 같은 시간의 {} 값을 제공합니다. 한 열에만 역할을 지정하거나, 파일을 별개의 주행으로 가져오세요.</translation>
    </message>
    <message>
        <source>{}: the column &quot;{}&quot; has {}. Choose the time column or a fixed rate {}.</source>
        <translation>{}: 열 &quot;{}&quot;에 {}. {} 시간 열이나 고정 샘플링을 고르세요.</translation>
    </message>
    <message>
        <source>{} runs from {:.3f} to {:.3f} s, but {} of another file from {:.3f} to {:.3f} s. Shift one file&apos;s time {}, or import the files as separate drives.</source>
        <translation>{}의 범위는 {:.3f} ~ {:.3f} s인데, 다른 파일에 있는 {}의 범위는 {:.3f} ~ {:.3f} s입니다. {} 한 파일의 시간을 옮기거나, 파일을 별개의 주행으로 가져오세요.</translation>
    </message>
    <message>
        <source>The mapping is for {} files, but {} were given.</source>
        <translation>매핑은 파일 {}개용인데 {}개가 지정되었습니다.</translation>
    </message>
    <message>
        <source>{}: the scale of &quot;{}&quot; is 0. Give it another {}.</source>
        <translation>{}: &quot;{}&quot;의 배율이 0입니다. {} 다른 값을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: no column has a time. Choose the time column or a fixed rate {}.</source>
        <translation>{}: 시간이 있는 열이 없습니다. {} 시간 열이나 고정 샘플링을 고르세요.</translation>
    </message>
    <message>
        <source>{}: the vehicle never stands still for a second, so there is nothing to zero at. Enter the offset in the mapping instead.</source>
        <translation>{}: 차량이 1초 이상 정차한 적이 없어 영점을 잡을 수 없습니다. 대신 매핑에 오프셋을 입력하세요.</translation>
    </message>
    <message>
        <source>A time shift needs a channel. Choose the one that is early or late.</source>
        <translation>시간 이동에는 채널이 필요합니다. 빠르거나 늦은 채널을 고르세요.</translation>
    </message>
    <message>
        <source>{}: moving to the centre of gravity needs yaw_rate or yaw. Map one of them.</source>
        <translation>{}: 무게중심으로 옮기려면 yaw_rate나 yaw가 필요합니다. 둘 중 하나를 매핑하세요.</translation>
    </message>
    <message>
        <source>{}: moving this channel to the centre of gravity needs {}.</source>
        <translation>{}: 이 채널을 무게중심으로 옮기려면 {} 채널이 필요합니다.</translation>
    </message>
    <message>
        <source>{} is the same everywhere on the body. Choose a velocity, an acceleration or a position.</source>
        <translation>{} 값은 차체 어디서나 같습니다. 속도, 가속도 또는 위치를 고르세요.</translation>
    </message>
    <message>
        <source>{}: vx comes from x and y, or latitude and longitude; vy and yaw_rate need yaw too. Map those channels first.</source>
        <translation>{}: vx는 x와 y 또는 latitude와 longitude에서 구하며, vy와 yaw_rate에는 yaw도 필요합니다. 해당 채널을 먼저 매핑하세요.</translation>
    </message>
    <message>
        <source>{}: the step {} is for {}, which the log lacks. Remove the step, or map that channel.</source>
        <translation>{}: 처리 단계 {}의 대상인 {} 채널이 로그에 없습니다. 단계를 제거하거나 그 채널을 매핑하세요.</translation>
    </message>
    <message>
        <source>A low-pass filter needs a cut-off above 0 Hz.</source>
        <translation>저역 통과 필터의 차단 주파수는 0 Hz보다 커야 합니다.</translation>
    </message>
    <message>
        <source>{:g} Hz over {:g} s gives {:.0f} samples. Choose a rate that gives from 2 to {:.0f}.</source>
        <translation>{:g} Hz로 {:g} s이면 샘플이 {:.0f}개입니다. 샘플이 2 ~ {:.0f}개가 되는 주파수를 고르세요.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not one of the fields {}.</source>
        <translation>&quot;{}&quot;은(는) 다음 필드 중 하나가 아닙니다: {}.</translation>
    </message>
    <message>
        <source>&quot;files&quot; is empty.</source>
        <translation>&quot;files&quot;가 비어 있습니다.</translation>
    </message>
    <message>
        <source>{}: this profile cannot be used: {}</source>
        <translation>{}: 이 프로파일은 사용할 수 없습니다: {}</translation>
    </message>
    <message>
        <source>{}: this is not an import profile ({}). Save one from the import dialog, or with convert --save-profile.</source>
        <translation>{}: 가져오기 프로파일이 아닙니다({}). 가져오기 대화 상자나 convert --save-profile로 프로파일을 저장하세요.</translation>
    </message>
    <message>
        <source>{} does not fit the profile &quot;{}&quot;: it has no column &quot;{}&quot;. Use the profile made for this layout, or map the file in the import dialog.</source>
        <translation>{} 파일이 프로파일 &quot;{}&quot;에 맞지 않습니다. 열 &quot;{}&quot;이(가) 없습니다. 이 형식에 맞는 프로파일을 쓰거나 가져오기 대화 상자에서 매핑하세요.</translation>
    </message>
    <message>
        <source>Throttle pedal, 0 to 1</source>
        <translation>스로틀 페달, 0 ~ 1</translation>
    </message>
    <message>
        <source>Brake pedal, 0 to 1</source>
        <translation>브레이크 페달, 0 ~ 1</translation>
    </message>
    <message>
        <source>Brake line pressure</source>
        <translation>브레이크 라인 압력</translation>
    </message>
    <message>
        <source>Road wheel angle, positive to the left</source>
        <translation>바퀴 조향각, 왼쪽이 양수</translation>
    </message>
    <message>
        <source>Hand wheel angle, positive to the left</source>
        <translation>스티어링 휠 각도, 왼쪽이 양수</translation>
    </message>
    <message>
        <source>Rolling speed of the driven wheel</source>
        <translation>구동 바퀴의 구름 속도</translation>
    </message>
    <message>
        <source>Road slope, positive uphill</source>
        <translation>노면 종경사, 오르막이 양수</translation>
    </message>
    <message>
        <source>Road bank, positive with the left side higher</source>
        <translation>노면 횡경사, 왼쪽이 높으면 양수</translation>
    </message>
    <message>
        <source>Forward speed</source>
        <translation>전진 속도</translation>
    </message>
    <message>
        <source>Sideways speed, positive to the left</source>
        <translation>횡속도, 왼쪽이 양수</translation>
    </message>
    <message>
        <source>Yaw rate, positive in a left turn</source>
        <translation>요 레이트, 좌회전이 양수</translation>
    </message>
    <message>
        <source>Forward acceleration, without gravity</source>
        <translation>종가속도, 중력 제외</translation>
    </message>
    <message>
        <source>Sideways acceleration, without gravity, positive to the left</source>
        <translation>횡가속도, 중력 제외, 왼쪽이 양수</translation>
    </message>
    <message>
        <source>Body roll, positive in a left turn</source>
        <translation>차체 롤, 좌회전에서 양수</translation>
    </message>
    <message>
        <source>Body pitch, positive nose down</source>
        <translation>차체 피치, 앞이 내려가면 양수</translation>
    </message>
    <message>
        <source>Position on the ground</source>
        <translation>지면 위의 위치</translation>
    </message>
    <message>
        <source>Position on the ground, to the left of x</source>
        <translation>지면 위의 위치, x의 왼쪽 방향</translation>
    </message>
    <message>
        <source>Heading, from x towards y</source>
        <translation>방향각, x에서 y 쪽으로</translation>
    </message>
    <message>
        <source>Sideslip angle, atan(vy / vx)</source>
        <translation>횡슬립각, atan(vy / vx)</translation>
    </message>
    <message>
        <source>Latitude, positive north</source>
        <translation>위도, 북쪽이 양수</translation>
    </message>
    <message>
        <source>Longitude, positive east</source>
        <translation>경도, 동쪽이 양수</translation>
    </message>
    <message>
        <source>Gear: -1 in reverse, 0 in neutral</source>
        <translation>기어: 후진은 -1, 중립은 0</translation>
    </message>
    <message>
        <source>Engine speed</source>
        <translation>엔진 회전 속도</translation>
    </message>
    <message>
        <source>Drive torque, summed over the wheels</source>
        <translation>구동 토크, 모든 바퀴의 합</translation>
    </message>
    <message>
        <source>Brake torque, summed over the wheels</source>
        <translation>제동 토크, 모든 바퀴의 합</translation>
    </message>
    <message>
        <source>Rolling speed of the front left wheel</source>
        <translation>왼쪽 앞바퀴의 구름 속도</translation>
    </message>
    <message>
        <source>Rolling speed of the front right wheel</source>
        <translation>오른쪽 앞바퀴의 구름 속도</translation>
    </message>
    <message>
        <source>Rolling speed of the rear left wheel</source>
        <translation>왼쪽 뒷바퀴의 구름 속도</translation>
    </message>
    <message>
        <source>Rolling speed of the rear right wheel</source>
        <translation>오른쪽 뒷바퀴의 구름 속도</translation>
    </message>
    <message>
        <source>No other channel of this log shows when {} should change. Enter the shift by hand.</source>
        <translation>이 로그에는 {} 값이 언제 변해야 하는지 보여 주는 다른 채널이 없습니다. 이동량을 직접 입력하세요.</translation>
    </message>
    <message>
        <source>{} does not resemble {} at any shift within 3 s. Check its sign, or enter the shift by hand.</source>
        <translation>3 s 이내로 어떻게 옮겨도 {}와(과) {}의 파형이 닮지 않았습니다. 부호를 확인하거나 이동량을 직접 입력하세요.</translation>
    </message>
    <message>
        <source>in {} axes its Fy would push the tyre further into the slip. Choose other axes, or have them worked out.</source>
        <translation>{} 좌표계에서는 Fy가 타이어를 슬립이 커지는 쪽으로 밀게 됩니다. 다른 좌표계를 고르거나 자동으로 판단하게 하세요.</translation>
    </message>
    <message>
        <source>no row has a load, its slips and a force.</source>
        <translation>하중, 슬립, 힘이 모두 있는 행이 없습니다.</translation>
    </message>
    <message>
        <source>its {} reach {:.3g}, which no tyre&apos;s do. Check the units: {}.</source>
        <translation>{} 값이 {:.3g}에 이르는데, 이런 타이어는 없습니다. 단위를 확인하세요: {}.</translation>
    </message>
    <message>
        <source>no column of force (fx or fy) was recognised. Name it so, or say which it is, as with --column fy=NAME.</source>
        <translation>힘(fx 또는 fy) 열을 인식하지 못했습니다. 열 이름을 그렇게 바꾸거나 --column fy=NAME처럼 지정하세요.</translation>
    </message>
    <message>
        <source>it has no column &quot;{}&quot; to take as {}. Its columns are: {}.</source>
        <translation>{1} 채널로 쓸 열 &quot;{0}&quot;이(가) 없습니다. 있는 열: {2}.</translation>
    </message>
    <message>
        <source>no columns of load (fz) and of slip (slip_angle or slip_ratio) were recognised among: {}. Name them so, or say which they are, as with --column fz=NAME.</source>
        <translation>다음 중에서 하중(fz)과 슬립(slip_angle 또는 slip_ratio) 열을 인식하지 못했습니다: {}. 열 이름을 그렇게 바꾸거나 --column fz=NAME처럼 지정하세요.</translation>
    </message>
    <message>
        <source>column &quot;{}&quot; is in &quot;{}&quot;, but {} must be in one of: {}. Say which it is, as with --unit.</source>
        <translation>열 &quot;{}&quot;의 단위는 &quot;{}&quot;인데, {}의 단위는 다음 중 하나여야 합니다: {}. --unit 등으로 지정하세요.</translation>
    </message>
    <message>
        <source>this project is damaged or cut short. Use another copy of it.</source>
        <translation>프로젝트가 손상되었거나 잘렸습니다. 다른 사본을 사용하세요.</translation>
    </message>
    <message>
        <source>The project cannot be put together in memory ({}).</source>
        <translation>메모리에서 프로젝트를 구성할 수 없습니다({}).</translation>
    </message>
    <message>
        <source>cannot be opened. Check the path and its permissions.</source>
        <translation>열 수 없습니다. 경로와 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>this is not a TwinTrack project. Name a .twintrack file.</source>
        <translation>TwinTrack 프로젝트가 아닙니다. .twintrack 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>it has no result.</source>
        <translation>결과가 없습니다.</translation>
    </message>
    <message>
        <source>its columns differ in length.</source>
        <translation>열의 길이가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>its time column is missing.</source>
        <translation>시간 열이 없습니다.</translation>
    </message>
    <message>
        <source>Complete sheet</source>
        <translation>전체 시트</translation>
    </message>
    <message>
        <source>Parameter table</source>
        <translation>파라미터 표</translation>
    </message>
    <message>
        <source>Front tyre (PAC2002)</source>
        <translation>앞 타이어 (PAC2002)</translation>
    </message>
    <message>
        <source>Rear tyre (PAC2002)</source>
        <translation>뒤 타이어 (PAC2002)</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 통합 문서</translation>
    </message>
    <message>
        <source>SSP parameter values</source>
        <translation>SSP 파라미터 값</translation>
    </message>
    <message>
        <source>Autoware vehicle info</source>
        <translation>Autoware 차량 정보</translation>
    </message>
    <message>
        <source>Autoware planning simulator</source>
        <translation>Autoware 플래닝 시뮬레이터</translation>
    </message>
    <message>
        <source>Autoware accel map</source>
        <translation>Autoware 가속 맵</translation>
    </message>
    <message>
        <source>Autoware brake map</source>
        <translation>Autoware 브레이크 맵</translation>
    </message>
    <message>
        <source>CARLA 0.9 physics control</source>
        <translation>CARLA 0.9 물리 제어</translation>
    </message>
    <message>
        <source>CommonRoad vehicle</source>
        <translation>CommonRoad 차량</translation>
    </message>
    <message>
        <source>OpenSCENARIO vehicle catalog</source>
        <translation>OpenSCENARIO 차량 카탈로그</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not an export format. Use one of: {}.</source>
        <translation>&quot;{}&quot;은(는) 내보내기 형식이 아닙니다. 다음 중 하나를 쓰세요: {}.</translation>
    </message>
    <message>
        <source>The logs had no throttle, so the sheet has no accel map. Calibrate on logs with a throttle channel.</source>
        <translation>로그에 스로틀이 없어 시트에 가속 맵이 없습니다. throttle 채널이 있는 로그로 캘리브레이션하세요.</translation>
    </message>
    <message>
        <source>The logs had no throttle or no brake, so the sheet has no brake map. Calibrate on logs with both.</source>
        <translation>로그에 스로틀이나 브레이크가 없어 시트에 브레이크 맵이 없습니다. 둘 다 있는 로그로 캘리브레이션하세요.</translation>
    </message>
    <message>
        <source>This format needs {}, which the sheet lacks. Calibrate on logs with steering, or export as json.</source>
        <translation>이 형식에는 {} 값이 필요한데 시트에 없습니다. 조향이 있는 로그로 캘리브레이션하거나 json으로 내보내세요.</translation>
    </message>
    <message>
        <source>The sheet&apos;s car does not move at full throttle, so this format cannot describe it. Check the throttle channel, and calibrate again.</source>
        <translation>시트의 차량이 최대 스로틀에서도 움직이지 않아 이 형식으로 기술할 수 없습니다. throttle 채널을 확인하고 다시 캘리브레이션하세요.</translation>
    </message>
    <message>
        <source>The export could not be put together. Check the free memory, and the space for temporary files.</source>
        <translation>내보낼 파일을 구성하지 못했습니다. 여유 메모리와 임시 파일 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>it needs a number without quotes, as in {{&quot;value&quot;: 1.5, &quot;unit&quot;: &quot;m&quot;}}.</source>
        <translation>{{&quot;value&quot;: 1.5, &quot;unit&quot;: &quot;m&quot;}}처럼 따옴표 없는 숫자가 필요합니다.</translation>
    </message>
    <message>
        <source>{} cannot come from {}.</source>
        <translation>{} 입력은 {}에서 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>this is not a parameter sheet. Make one with: twintrack export PROJECT --format json</source>
        <translation>파라미터 시트가 아닙니다. 다음 명령으로 만드세요: twintrack export PROJECT --format json</translation>
    </message>
    <message>
        <source>{} is listed twice. Remove one.</source>
        <translation>{} 항목이 두 번 나옵니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>its unit of {} is &quot;{}&quot;. Save it in one of: {}.</source>
        <translation>{}의 단위가 &quot;{}&quot;입니다. 다음 중 하나로 저장하세요: {}.</translation>
    </message>
    <message>
        <source>it has no {}, which the Magic Formula needs. Is the file cut short?</source>
        <translation>매직 포뮬러에 필요한 {} 값이 없습니다. 파일이 잘리지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>it has no Magic Formula coefficients, such as PCY1. Choose a tyre property file (.tir).</source>
        <translation>PCY1 같은 매직 포뮬러 계수가 없습니다. 타이어 특성 파일(.tir)을 고르세요.</translation>
    </message>
    <message>
        <source>its nominal load, FNOMIN times LFZO, is missing or not positive.</source>
        <translation>공칭 하중(FNOMIN × LFZO)이 없거나 양수가 아닙니다.</translation>
    </message>
    <message>
        <source>its &quot;{}&quot; does not have the shape of a 4-12-2 network.</source>
        <translation>&quot;{}&quot;의 크기가 4-12-2 신경망에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>it is JSON, but not a tyre network. Choose a file that a tyre fit wrote.</source>
        <translation>JSON이지만 타이어 신경망이 아닙니다. 타이어 피팅으로 만든 파일을 고르세요.</translation>
    </message>
    <message>
        <source>its &quot;slip_scale&quot; is not positive.</source>
        <translation>&quot;slip_scale&quot;이 양수가 아닙니다.</translation>
    </message>
    <message>
        <source>it is not a whole tyre network: {}</source>
        <translation>온전한 타이어 신경망이 아닙니다: {}</translation>
    </message>
    <message>
        <source>{}: it is over 10 MB, so it is no tyre file. Choose a .tir, or a network&apos;s .json.</source>
        <translation>{}: 10 MB를 넘으므로 타이어 파일이 아닙니다. .tir이나 신경망의 .json을 고르세요.</translation>
    </message>
    <message>
        <source>steady circles</source>
        <translation>정상원 선회</translation>
    </message>
    <message>
        <source>Drive a circle each way, and raise the speed slowly until the tyres near their limit</source>
        <translation>양방향으로 원을 그리며, 타이어가 한계에 가까워질 때까지 속도를 천천히 올리세요</translation>
    </message>
    <message>
        <source>double lane change</source>
        <translation>이중 차선 변경</translation>
    </message>
    <message>
        <source>Swerve into the next lane and back at about 60 km/h, twice</source>
        <translation>약 60 km/h에서 옆 차선으로 급히 옮겼다가 돌아오기를 두 번 하세요</translation>
    </message>
    <message>
        <source>steering sweep</source>
        <translation>조향 스윕</translation>
    </message>
    <message>
        <source>At a steady 80 km/h, steer to and fro gently, from slowly to twice a second</source>
        <translation>80 km/h를 유지하며, 느린 속도부터 초당 두 번까지 좌우로 부드럽게 조향하세요</translation>
    </message>
    <message>
        <source>launches and stops</source>
        <translation>발진과 정지</translation>
    </message>
    <message>
        <source>Pull away and stop in a straight line, gently and then hard, through all the gears</source>
        <translation>직선에서 처음에는 부드럽게, 다음에는 강하게, 모든 기어를 거쳐 발진하고 정지하세요</translation>
    </message>
    <message>
        <source>Let the vehicle slow from a high speed with both pedals released</source>
        <translation>고속에서 두 페달을 모두 떼고 차량이 감속하게 두세요</translation>
    </message>
    <message>
        <source>mixed driving</source>
        <translation>혼합 주행</translation>
    </message>
    <message>
        <source>Drive a winding road briskly, braking into bends and accelerating out</source>
        <translation>굽은 길을 빠르게 달리며, 코너 진입에서 제동하고 탈출에서 가속하세요</translation>
    </message>
    <message>
        <source>split-friction braking</source>
        <translation>비대칭 노면 제동</translation>
    </message>
    <message>
        <source>Brake with the left wheels on a slippery surface</source>
        <translation>왼쪽 바퀴를 미끄러운 노면에 올린 채 제동하세요</translation>
    </message>
    <message>
        <source>Slope of the axle&apos;s side force against its slip angle, in steady cornering at 1 to 2 m/s^2</source>
        <translation>1 ~ 2 m/s^2의 정상 선회에서 슬립각에 대한 차축 횡력의 기울기</translation>
    </message>
    <message>
        <source>Cornering stiffness, front</source>
        <translation>코너링 강성, 앞</translation>
    </message>
    <message>
        <source>Cornering stiffness, rear</source>
        <translation>코너링 강성, 뒤</translation>
    </message>
    <message>
        <source>Understeer gradient</source>
        <translation>언더스티어 구배</translation>
    </message>
    <message>
        <source>Slope of the road wheel angle beyond the geometric one, in steady cornering at 1 to 4 m/s^2</source>
        <translation>1 ~ 4 m/s^2의 정상 선회에서 기하학적 조향각을 넘는 바퀴 조향각의 기울기</translation>
    </message>
    <message>
        <source>Roll gradient</source>
        <translation>롤 구배</translation>
    </message>
    <message>
        <source>Slope of the roll angle, in steady cornering at 1 to 4 m/s^2</source>
        <translation>1 ~ 4 m/s^2의 정상 선회에서 롤각의 기울기</translation>
    </message>
    <message>
        <source>scale car</source>
        <translation>축소 모형차</translation>
    </message>
    <message>
        <source>race car</source>
        <translation>경주차</translation>
    </message>
    <message>
        <source>city car</source>
        <translation>경차</translation>
    </message>
    <message>
        <source>sports car</source>
        <translation>스포츠카</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a baseline vehicle. Choose one of: {}.</source>
        <translation>&quot;{}&quot;은(는) 베이스라인 차량이 아닙니다. 다음 중에서 고르세요: {}.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>질량</translation>
    </message>
    <message>
        <source>Of the whole vehicle as it was driven, with its driver</source>
        <translation>운전자를 포함한, 주행 당시 차량 전체의 질량</translation>
    </message>
    <message>
        <source>Wheelbase</source>
        <translation>축거</translation>
    </message>
    <message>
        <source>From the front axle to the rear axle</source>
        <translation>앞차축에서 뒤차축까지의 거리</translation>
    </message>
    <message>
        <source>Centre of gravity behind the front axle</source>
        <translation>앞차축에서 무게중심까지</translation>
    </message>
    <message>
        <source>From the front axle to the centre of gravity, where vy is taken to be measured unless there is a lever arm</source>
        <translation>앞차축에서 무게중심까지의 거리. 레버 암이 없으면 vy를 여기서 측정한 것으로 봅니다</translation>
    </message>
    <message>
        <source>Yaw inertia</source>
        <translation>요 관성</translation>
    </message>
    <message>
        <source>About the vertical axis through the centre of gravity</source>
        <translation>무게중심을 지나는 수직축에 대한 관성 모멘트</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>윤거</translation>
    </message>
    <message>
        <source>Between the left and right wheels, the same on both axles</source>
        <translation>좌우 바퀴 사이의 거리. 두 차축에서 같습니다</translation>
    </message>
    <message>
        <source>Centre of gravity height</source>
        <translation>무게중심 높이</translation>
    </message>
    <message>
        <source>Above the road; sets the load transfer</source>
        <translation>노면으로부터의 높이. 하중 이동을 결정합니다</translation>
    </message>
    <message>
        <source>Wheel radius</source>
        <translation>바퀴 반지름</translation>
    </message>
    <message>
        <source>Effective rolling radius</source>
        <translation>유효 구름 반지름</translation>
    </message>
    <message>
        <source>Wheel inertia</source>
        <translation>바퀴 관성</translation>
    </message>
    <message>
        <source>Of one wheel with its brake and shaft</source>
        <translation>브레이크와 축을 포함한 바퀴 하나의 관성</translation>
    </message>
    <message>
        <source>Aerodynamic drag</source>
        <translation>공기 저항</translation>
    </message>
    <message>
        <source>Drag force over speed squared: half of air density times drag area</source>
        <translation>항력 / 속도의 제곱: 공기 밀도 × 항력 면적의 절반</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>구름 저항</translation>
    </message>
    <message>
        <source>Resisting force over weight, at any speed</source>
        <translation>저항력 / 중량. 속도와 무관합니다</translation>
    </message>
    <message>
        <source>Downforce, front</source>
        <translation>다운포스, 앞</translation>
    </message>
    <message>
        <source>Added axle load over speed squared; negative for lift</source>
        <translation>추가 축하중 / 속도의 제곱. 양력이면 음수</translation>
    </message>
    <message>
        <source>Downforce, rear</source>
        <translation>다운포스, 뒤</translation>
    </message>
    <message>
        <source>Tyre stiffness, front</source>
        <translation>타이어 강성, 앞</translation>
    </message>
    <message>
        <source>Side force over slip angle of both tyres, at zero slip and static load</source>
        <translation>슬립 0, 정하중에서 두 타이어의 횡력 / 슬립각</translation>
    </message>
    <message>
        <source>Tyre stiffness, rear</source>
        <translation>타이어 강성, 뒤</translation>
    </message>
    <message>
        <source>Peak grip, front</source>
        <translation>최대 접지력, 앞</translation>
    </message>
    <message>
        <source>Peak side force over load, at static load: the Magic Formula&apos;s D / Fz</source>
        <translation>정하중에서 최대 횡력 / 하중: 매직 포뮬러의 D / Fz</translation>
    </message>
    <message>
        <source>Peak grip, rear</source>
        <translation>최대 접지력, 뒤</translation>
    </message>
    <message>
        <source>Tyre shape, front</source>
        <translation>타이어 형상 계수, 앞</translation>
    </message>
    <message>
        <source>The Magic Formula&apos;s C: how far side force falls past its peak</source>
        <translation>매직 포뮬러의 C: 최대점을 지나 횡력이 떨어지는 정도</translation>
    </message>
    <message>
        <source>Tyre shape, rear</source>
        <translation>타이어 형상 계수, 뒤</translation>
    </message>
    <message>
        <source>Tyre curvature, front</source>
        <translation>타이어 곡률 계수, 앞</translation>
    </message>
    <message>
        <source>The Magic Formula&apos;s E: negative stays linear for longer</source>
        <translation>매직 포뮬러의 E: 음수이면 선형 구간이 더 깁니다</translation>
    </message>
    <message>
        <source>Tyre curvature, rear</source>
        <translation>타이어 곡률 계수, 뒤</translation>
    </message>
    <message>
        <source>Tyre softening, front</source>
        <translation>타이어 연화, 앞</translation>
    </message>
    <message>
        <source>s in x (1 - s |x| / (0.5 + |x|)), with x the Magic Formula&apos;s B times slip angle; a brush model has about 0.2</source>
        <translation>x (1 - s |x| / (0.5 + |x|))의 s. x는 매직 포뮬러의 B × 슬립각이며, 브러시 모델은 약 0.2입니다</translation>
    </message>
    <message>
        <source>Tyre softening, rear</source>
        <translation>타이어 연화, 뒤</translation>
    </message>
    <message>
        <source>Relaxation length, front</source>
        <translation>완화 길이, 앞</translation>
    </message>
    <message>
        <source>Distance rolled while side force builds to 63%</source>
        <translation>횡력이 63%까지 오르는 동안 구르는 거리</translation>
    </message>
    <message>
        <source>Relaxation length, rear</source>
        <translation>완화 길이, 뒤</translation>
    </message>
    <message>
        <source>Load sensitivity of stiffness</source>
        <translation>강성의 하중 민감도</translation>
    </message>
    <message>
        <source>c in n (1 + c) / (1 + c n^2), with n the load over the static load; 1 / PKY2^2</source>
        <translation>n (1 + c) / (1 + c n^2)의 c. n은 하중 / 정하중. 1 / PKY2^2</translation>
    </message>
    <message>
        <source>Load sensitivity of grip</source>
        <translation>접지력의 하중 민감도</translation>
    </message>
    <message>
        <source>Relative change of peak grip when the load doubles; PDY2 / PDY1</source>
        <translation>하중이 두 배일 때 최대 접지력의 상대 변화. PDY2 / PDY1</translation>
    </message>
    <message>
        <source>Longitudinal grip</source>
        <translation>종방향 접지력</translation>
    </message>
    <message>
        <source>Peak longitudinal force over peak side force</source>
        <translation>최대 종력 / 최대 횡력</translation>
    </message>
    <message>
        <source>Slip stiffness</source>
        <translation>슬립 강성</translation>
    </message>
    <message>
        <source>Longitudinal force over load and slip ratio, at zero slip</source>
        <translation>슬립 0에서 종력 / (하중 × 슬립률)</translation>
    </message>
    <message>
        <source>Side force lost to wheel slip</source>
        <translation>바퀴 슬립에 의한 횡력 손실</translation>
    </message>
    <message>
        <source>B in the weight cos atan(B slip ratio) on side force; RBY1</source>
        <translation>횡력에 곱하는 가중치 cos atan(B × 슬립률)의 B. RBY1</translation>
    </message>
    <message>
        <source>Traction lost to slip angle</source>
        <translation>슬립각에 의한 구동력 손실</translation>
    </message>
    <message>
        <source>B in the weight cos atan(B slip angle) on longitudinal force; RBX1</source>
        <translation>종력에 곱하는 가중치 cos atan(B × 슬립각)의 B. RBX1</translation>
    </message>
    <message>
        <source>Anti-lock and traction control limit</source>
        <translation>ABS·구동력 제어 한계</translation>
    </message>
    <message>
        <source>Share of its peak force that a wheel is asked for at most; above 1 wheels can lock and spin</source>
        <translation>바퀴에 요구하는 힘의 상한(최대 힘에 대한 비율). 1을 넘으면 바퀴가 잠기거나 헛돌 수 있습니다</translation>
    </message>
    <message>
        <source>Steering ratio</source>
        <translation>조향비</translation>
    </message>
    <message>
        <source>Hand wheel angle over road wheel angle</source>
        <translation>스티어링 휠 각도 / 바퀴 조향각</translation>
    </message>
    <message>
        <source>Steering gain</source>
        <translation>조향 게인</translation>
    </message>
    <message>
        <source>Road wheel angle over the one that the log implies, near the centre</source>
        <translation>중앙 부근에서 실제 바퀴 조향각 / 로그로 계산한 조향각</translation>
    </message>
    <message>
        <source>Steering progression</source>
        <translation>조향 비선형성</translation>
    </message>
    <message>
        <source>Relative change of the steering gain with the angle squared</source>
        <translation>각도의 제곱에 따른 조향 게인의 상대 변화</translation>
    </message>
    <message>
        <source>Steering asymmetry</source>
        <translation>조향 비대칭</translation>
    </message>
    <message>
        <source>Added gain to the left, and lost gain to the right</source>
        <translation>왼쪽으로는 늘고 오른쪽으로는 줄어드는 게인</translation>
    </message>
    <message>
        <source>Steering offset</source>
        <translation>조향 오프셋</translation>
    </message>
    <message>
        <source>Road wheel angle when the log shows zero</source>
        <translation>로그가 0일 때의 바퀴 조향각</translation>
    </message>
    <message>
        <source>Steering compliance</source>
        <translation>조향 컴플라이언스</translation>
    </message>
    <message>
        <source>Road wheel angle lost for each newton of front side force</source>
        <translation>앞 횡력 1 N마다 줄어드는 바퀴 조향각</translation>
    </message>
    <message>
        <source>Steering delay</source>
        <translation>조향 시간 지연</translation>
    </message>
    <message>
        <source>From the logged angle to the wheels; negative if it is logged late</source>
        <translation>기록된 각도에서 바퀴까지의 지연. 늦게 기록되었으면 음수</translation>
    </message>
    <message>
        <source>Steering lag</source>
        <translation>조향 1차 지연</translation>
    </message>
    <message>
        <source>Time constant from the logged angle to the wheels</source>
        <translation>기록된 각도에서 바퀴까지의 시정수</translation>
    </message>
    <message>
        <source>Roll compliance</source>
        <translation>롤 컴플라이언스</translation>
    </message>
    <message>
        <source>Steady roll angle over sideways tyre force per mass</source>
        <translation>정상 상태 롤각 / 질량당 타이어 횡력</translation>
    </message>
    <message>
        <source>Roll frequency</source>
        <translation>롤 고유 진동수</translation>
    </message>
    <message>
        <source>Undamped natural frequency of the body in roll</source>
        <translation>차체 롤의 비감쇠 고유 진동수</translation>
    </message>
    <message>
        <source>Roll damping ratio</source>
        <translation>롤 감쇠비</translation>
    </message>
    <message>
        <source>Share of critical damping in roll</source>
        <translation>롤의 임계 감쇠에 대한 비율</translation>
    </message>
    <message>
        <source>Front share of roll stiffness</source>
        <translation>롤 강성의 앞 분담률</translation>
    </message>
    <message>
        <source>Share of the sideways load transfer that the front axle takes</source>
        <translation>횡방향 하중 이동 중 앞차축이 받는 비율</translation>
    </message>
    <message>
        <source>Roll arm</source>
        <translation>롤 암</translation>
    </message>
    <message>
        <source>Height of the centre of gravity above the roll axis</source>
        <translation>롤 축에서 무게중심까지의 높이</translation>
    </message>
    <message>
        <source>Roll steer, front</source>
        <translation>롤 스티어, 앞</translation>
    </message>
    <message>
        <source>Steering angle to the left over roll angle</source>
        <translation>왼쪽 조향각 / 롤각</translation>
    </message>
    <message>
        <source>Roll steer, rear</source>
        <translation>롤 스티어, 뒤</translation>
    </message>
    <message>
        <source>Roll from drive torque</source>
        <translation>구동 토크에 의한 롤</translation>
    </message>
    <message>
        <source>Roll from drive force, over that from an equal side force</source>
        <translation>구동력에 의한 롤 / 같은 크기의 횡력에 의한 롤</translation>
    </message>
    <message>
        <source>Pitch compliance</source>
        <translation>피치 컴플라이언스</translation>
    </message>
    <message>
        <source>Steady pitch angle over braking force per mass</source>
        <translation>정상 상태 피치각 / 질량당 제동력</translation>
    </message>
    <message>
        <source>Pitch frequency</source>
        <translation>피치 고유 진동수</translation>
    </message>
    <message>
        <source>Undamped natural frequency of the body in pitch</source>
        <translation>차체 피치의 비감쇠 고유 진동수</translation>
    </message>
    <message>
        <source>Pitch damping ratio</source>
        <translation>피치 감쇠비</translation>
    </message>
    <message>
        <source>Share of critical damping in pitch</source>
        <translation>피치의 임계 감쇠에 대한 비율</translation>
    </message>
    <message>
        <source>Anti-squat</source>
        <translation>안티스쿼트</translation>
    </message>
    <message>
        <source>Share by which drive force pitches the body less than braking does</source>
        <translation>구동력이 제동력보다 차체를 덜 피칭시키는 비율</translation>
    </message>
    <message>
        <source>Heave frequency</source>
        <translation>히브 고유 진동수</translation>
    </message>
    <message>
        <source>Undamped natural frequency of the body on its springs</source>
        <translation>스프링 위 차체의 비감쇠 고유 진동수</translation>
    </message>
    <message>
        <source>Heave damping ratio</source>
        <translation>히브 감쇠비</translation>
    </message>
    <message>
        <source>Share of critical damping in heave</source>
        <translation>히브의 임계 감쇠에 대한 비율</translation>
    </message>
    <message>
        <source>Front share of drive</source>
        <translation>구동력의 앞 분담률</translation>
    </message>
    <message>
        <source>Differential bias</source>
        <translation>차동 바이어스</translation>
    </message>
    <message>
        <source>Drive scale</source>
        <translation>구동 배율</translation>
    </message>
    <message>
        <source>Multiplies the whole drive map</source>
        <translation>구동 맵 전체에 곱하는 값</translation>
    </message>
    <message>
        <source>Throttle delay</source>
        <translation>스로틀 시간 지연</translation>
    </message>
    <message>
        <source>From the logged pedal to the engine; negative if it is logged late</source>
        <translation>기록된 페달에서 엔진까지의 지연. 늦게 기록되었으면 음수</translation>
    </message>
    <message>
        <source>Throttle lag</source>
        <translation>스로틀 1차 지연</translation>
    </message>
    <message>
        <source>Time constant from the logged pedal to the engine</source>
        <translation>기록된 페달에서 엔진까지의 시정수</translation>
    </message>
    <message>
        <source>Engine inertia</source>
        <translation>엔진 관성</translation>
    </message>
    <message>
        <source>Of all that turns at engine speed</source>
        <translation>엔진 속도로 회전하는 모든 부품의 관성</translation>
    </message>
    <message>
        <source>Engine speed limit</source>
        <translation>엔진 회전 한계</translation>
    </message>
    <message>
        <source>Middle of the 4% band over which the limiter cuts the pedal</source>
        <translation>리미터가 페달을 줄이는 4% 대역의 중앙</translation>
    </message>
    <message>
        <source>Limiter cut</source>
        <translation>리미터 차단율</translation>
    </message>
    <message>
        <source>Share of the pedal that the limiter takes away</source>
        <translation>리미터가 줄이는 페달의 비율</translation>
    </message>
    <message>
        <source>Converter slip</source>
        <translation>컨버터 슬립</translation>
    </message>
    <message>
        <source>Engine speed squared less turbine speed squared, over engine torque</source>
        <translation>(엔진 속도의 제곱 − 터빈 속도의 제곱) / 엔진 토크</translation>
    </message>
    <message>
        <source>Converter torque ratio</source>
        <translation>컨버터 토크비</translation>
    </message>
    <message>
        <source>Turbine torque over engine torque at stall; it falls to 1 at a speed ratio of 0.85</source>
        <translation>스톨에서 터빈 토크 / 엔진 토크. 속도비 0.85에서 1이 됩니다</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>기어 단수</translation>
    </message>
    <message>
        <source>Number of forward gears; reverse has the ratio of the first</source>
        <translation>전진 기어의 수. 후진은 1단의 기어비를 씁니다</translation>
    </message>
    <message>
        <source>Shift time</source>
        <translation>변속 시간</translation>
    </message>
    <message>
        <source>From one ratio to the next</source>
        <translation>한 기어비에서 다음 기어비까지 걸리는 시간</translation>
    </message>
    <message>
        <source>Drive lost in a shift</source>
        <translation>변속 중 구동력 손실</translation>
    </message>
    <message>
        <source>Share of the drive that is lost midway through a shift</source>
        <translation>변속 중간에 잃는 구동력의 비율</translation>
    </message>
    <message>
        <source>Upshift rise with pedal</source>
        <translation>페달에 따른 상향 변속점 상승</translation>
    </message>
    <message>
        <source>Relative rise of the upshift speeds at full pedal</source>
        <translation>최대 페달에서 상향 변속 속도의 상대 증가</translation>
    </message>
    <message>
        <source>Downshift rise with pedal</source>
        <translation>페달에 따른 하향 변속점 상승</translation>
    </message>
    <message>
        <source>Relative rise of the downshift speeds at full pedal</source>
        <translation>최대 페달에서 하향 변속 속도의 상대 증가</translation>
    </message>
    <message>
        <source>Wheel spin seen by the gearbox</source>
        <translation>변속기가 보는 휠 스핀</translation>
    </message>
    <message>
        <source>Speed that the shift logic adds for each m/s^2 of drive that the tyres cannot pass on</source>
        <translation>타이어가 전달하지 못하는 구동력 1 m/s^2마다 변속 로직이 더하는 속도</translation>
    </message>
    <message>
        <source>Ratio of gear {}</source>
        <translation>{}단 기어비</translation>
    </message>
    <message>
        <source>Engine speed over wheel speed, with the final drive</source>
        <translation>종감속을 포함한 엔진 속도 / 바퀴 속도</translation>
    </message>
    <message>
        <source>Upshift from gear {}</source>
        <translation>{}단에서 상향 변속</translation>
    </message>
    <message>
        <source>Road speed of the shift to the next gear, with the pedal released</source>
        <translation>페달을 뗀 상태에서 다음 단으로 변속하는 차속</translation>
    </message>
    <message>
        <source>Downshift to gear {}</source>
        <translation>{}단으로 하향 변속</translation>
    </message>
    <message>
        <source>Road speed of the shift from the next gear, with the pedal released</source>
        <translation>페달을 뗀 상태에서 다음 단에서 내려오는 차속</translation>
    </message>
    <message>
        <source>Drive map pedal {}</source>
        <translation>구동 맵 페달 {}</translation>
    </message>
    <message>
        <source>Pedal position of this row of the drive map</source>
        <translation>구동 맵에서 이 행의 페달 위치</translation>
    </message>
    <message>
        <source>Drive map speed {}</source>
        <translation>구동 맵 속도 {}</translation>
    </message>
    <message>
        <source>Engine speed of this column of the drive map</source>
        <translation>구동 맵에서 이 열의 엔진 속도</translation>
    </message>
    <message>
        <source>Engine torque {}</source>
        <translation>엔진 토크 {}</translation>
    </message>
    <message>
        <source>At this row and column of the drive map, less the driveline&apos;s losses; negative for engine braking or regeneration</source>
        <translation>구동 맵의 이 행과 열에서 구동계 손실을 뺀 토크. 엔진 브레이크나 회생 제동이면 음수</translation>
    </message>
    <message>
        <source>Brake force</source>
        <translation>제동력</translation>
    </message>
    <message>
        <source>Of all wheels at full pedal or at the reference pressure, before grip limits it</source>
        <translation>최대 페달 또는 기준 압력에서, 접지력으로 제한되기 전 모든 바퀴의 제동력</translation>
    </message>
    <message>
        <source>Brake curve</source>
        <translation>브레이크 곡선</translation>
    </message>
    <message>
        <source>c in u (1 + c) / (1 + c u), with u the pedal; positive bites early</source>
        <translation>u (1 + c) / (1 + c u)의 c. u는 페달이며, 양수이면 초반에 강하게 듣습니다</translation>
    </message>
    <message>
        <source>Front share of braking</source>
        <translation>제동력의 앞 분담률</translation>
    </message>
    <message>
        <source>Share of the brake force on the front axle</source>
        <translation>제동력 중 앞차축의 비율</translation>
    </message>
    <message>
        <source>Reference brake pressure</source>
        <translation>기준 브레이크 압력</translation>
    </message>
    <message>
        <source>The logged pressure that counts as full pedal</source>
        <translation>최대 페달로 간주하는 기록 압력</translation>
    </message>
    <message>
        <source>Brake delay</source>
        <translation>브레이크 시간 지연</translation>
    </message>
    <message>
        <source>From the logged pedal to the brakes; negative if it is logged late</source>
        <translation>기록된 페달에서 브레이크까지의 지연. 늦게 기록되었으면 음수</translation>
    </message>
    <message>
        <source>Brake lag</source>
        <translation>브레이크 1차 지연</translation>
    </message>
    <message>
        <source>Time constant from the logged pedal to the brakes</source>
        <translation>기록된 페달에서 브레이크까지의 시정수</translation>
    </message>
    <message>
        <source>Sensor ahead</source>
        <translation>센서 위치, 앞</translation>
    </message>
    <message>
        <source>Of the point where vy is measured, ahead of the centre of gravity</source>
        <translation>vy 측정점이 무게중심보다 앞에 있는 거리</translation>
    </message>
    <message>
        <source>Sensor to the left</source>
        <translation>센서 위치, 왼쪽</translation>
    </message>
    <message>
        <source>Of the point where vx is measured, left of the centre of gravity</source>
        <translation>vx 측정점이 무게중심보다 왼쪽에 있는 거리</translation>
    </message>
    <message>
        <source>Sensor above</source>
        <translation>센서 위치, 위</translation>
    </message>
    <message>
        <source>Of the point where vy is measured, above the centre of gravity</source>
        <translation>vy 측정점이 무게중심보다 위에 있는 거리</translation>
    </message>
    <message>
        <source>Sensor misalignment</source>
        <translation>센서 정렬 오차</translation>
    </message>
    <message>
        <source>Sideslip that the sensor shows when driving straight</source>
        <translation>직진할 때 센서가 나타내는 횡슬립각</translation>
    </message>
    <message>
        <source>Yaw rate bias</source>
        <translation>요 레이트 바이어스</translation>
    </message>
    <message>
        <source>Logged yaw rate when there is none</source>
        <translation>회전이 없을 때 기록되는 요 레이트</translation>
    </message>
    <message>
        <source>Bias of ay</source>
        <translation>ay 바이어스</translation>
    </message>
    <message>
        <source>Logged ay when there is none</source>
        <translation>횡가속도가 없을 때 기록되는 ay</translation>
    </message>
    <message>
        <source>Roll offset</source>
        <translation>롤 오프셋</translation>
    </message>
    <message>
        <source>Logged roll at rest on a level road</source>
        <translation>평지에 정차했을 때 기록되는 롤</translation>
    </message>
    <message>
        <source>Pitch offset</source>
        <translation>피치 오프셋</translation>
    </message>
    <message>
        <source>Logged pitch at rest on a level road</source>
        <translation>평지에 정차했을 때 기록되는 피치</translation>
    </message>
    <message>
        <source>Road in roll and pitch</source>
        <translation>롤·피치에 포함된 노면 경사</translation>
    </message>
    <message>
        <source>Lag of vx</source>
        <translation>vx 지연</translation>
    </message>
    <message>
        <source>Time constant of the logged signal; negative if its clock runs ahead</source>
        <translation>기록된 신호의 시정수. 시계가 앞서면 음수</translation>
    </message>
    <message>
        <source>Lag of vy</source>
        <translation>vy 지연</translation>
    </message>
    <message>
        <source>Lag of yaw rate</source>
        <translation>요 레이트 지연</translation>
    </message>
    <message>
        <source>Lag of ay</source>
        <translation>ay 지연</translation>
    </message>
    <message>
        <source>Lag of roll</source>
        <translation>롤 지연</translation>
    </message>
    <message>
        <source>Road friction</source>
        <translation>노면 마찰</translation>
    </message>
    <message>
        <source>Multiplies the peak grip of all tyres</source>
        <translation>모든 타이어의 최대 접지력에 곱하는 값</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>적재량</translation>
    </message>
    <message>
        <source>Added to the mass, at the centre of gravity</source>
        <translation>무게중심 위치에서 질량에 더하는 값</translation>
    </message>
    <message>
        <source>Friction on the left</source>
        <translation>왼쪽 노면 마찰</translation>
    </message>
    <message>
        <source>Multiplies the peak grip of the left tyres, for a split-friction road</source>
        <translation>비대칭 노면에서 왼쪽 타이어의 최대 접지력에 곱하는 값</translation>
    </message>
    <message>
        <source>{}: its value must lie between its lower bound, {:g}, and its upper bound, {:g}. Change them in the parameter table.</source>
        <translation>{}: 값은 하한 {:g}, 상한 {:g} 사이에 있어야 합니다. 파라미터 표에서 바꾸세요.</translation>
    </message>
    <message>
        <source>{}: its {} must be above zero. Change it in the parameter table.</source>
        <translation>{}: {}은(는) 0보다 커야 합니다. 파라미터 표에서 바꾸세요.</translation>
    </message>
    <message>
        <source>Drive map over pedal and engine speed</source>
        <translation>페달과 엔진 속도에 대한 구동 맵</translation>
    </message>
    <message>
        <source>Gearbox with shift logic</source>
        <translation>변속 로직이 있는 변속기</translation>
    </message>
    <message>
        <source>Shift points that rise with the pedal</source>
        <translation>페달에 따라 올라가는 변속점</translation>
    </message>
    <message>
        <source>Loss of drive during a shift</source>
        <translation>변속 중 구동력 손실</translation>
    </message>
    <message>
        <source>Upshifts brought on by wheel spin</source>
        <translation>휠 스핀에 의한 상향 변속</translation>
    </message>
    <message>
        <source>Torque converter</source>
        <translation>토크 컨버터</translation>
    </message>
    <message>
        <source>Rev limiter</source>
        <translation>회전수 리미터</translation>
    </message>
    <message>
        <source>Torque-biasing differential</source>
        <translation>토크 바이어스 차동장치</translation>
    </message>
    <message>
        <source>Throttle delay and lag</source>
        <translation>스로틀 시간 지연과 1차 지연</translation>
    </message>
    <message>
        <source>Brake delay and lag</source>
        <translation>브레이크 시간 지연과 1차 지연</translation>
    </message>
    <message>
        <source>Progressive or uneven steering</source>
        <translation>비선형 또는 비대칭 조향</translation>
    </message>
    <message>
        <source>Steering delay and lag</source>
        <translation>조향 시간 지연과 1차 지연</translation>
    </message>
    <message>
        <source>Tyres that soften from the first slip on</source>
        <translation>작은 슬립부터 연화되는 타이어</translation>
    </message>
    <message>
        <source>Load transfer</source>
        <translation>하중 이동</translation>
    </message>
    <message>
        <source>Combined slip</source>
        <translation>복합 슬립</translation>
    </message>
    <message>
        <source>Tyre relaxation</source>
        <translation>타이어 완화</translation>
    </message>
    <message>
        <source>Downforce</source>
        <translation>다운포스</translation>
    </message>
    <message>
        <source>Roll steer and roll arm</source>
        <translation>롤 스티어와 롤 암</translation>
    </message>
    <message>
        <source>Roll and squat from drive torque</source>
        <translation>구동 토크에 의한 롤과 스쿼트</translation>
    </message>
    <message>
        <source>Sensor ahead of the centre of gravity</source>
        <translation>무게중심보다 앞에 있는 센서</translation>
    </message>
    <message>
        <source>Sensor beside or above the centre of gravity</source>
        <translation>무게중심의 옆이나 위에 있는 센서</translation>
    </message>
    <message>
        <source>Lag or clock skew of vx</source>
        <translation>vx의 지연 또는 시계 오차</translation>
    </message>
    <message>
        <source>Lag or clock skew of vy</source>
        <translation>vy의 지연 또는 시계 오차</translation>
    </message>
    <message>
        <source>Lag or clock skew of yaw rate</source>
        <translation>요 레이트의 지연 또는 시계 오차</translation>
    </message>
    <message>
        <source>Lag or clock skew of ay and roll</source>
        <translation>ay와 롤의 지연 또는 시계 오차</translation>
    </message>
    <message>
        <source>Road friction of each log</source>
        <translation>로그별 노면 마찰</translation>
    </message>
    <message>
        <source>Payload of each log</source>
        <translation>로그별 적재량</translation>
    </message>
    <message>
        <source>Shape factor of Fx</source>
        <translation>Fx의 형상 계수</translation>
    </message>
    <message>
        <source>Longitudinal friction at the nominal load</source>
        <translation>공칭 하중에서의 종방향 마찰</translation>
    </message>
    <message>
        <source>Change of longitudinal friction with load</source>
        <translation>하중에 따른 종방향 마찰의 변화</translation>
    </message>
    <message>
        <source>Loss of longitudinal friction with camber squared</source>
        <translation>캠버 제곱에 따른 종방향 마찰의 손실</translation>
    </message>
    <message>
        <source>Curvature of Fx at the nominal load</source>
        <translation>공칭 하중에서의 Fx 곡률</translation>
    </message>
    <message>
        <source>Change of Fx curvature with load</source>
        <translation>하중에 따른 Fx 곡률의 변화</translation>
    </message>
    <message>
        <source>Change of Fx curvature with load squared</source>
        <translation>하중 제곱에 따른 Fx 곡률의 변화</translation>
    </message>
    <message>
        <source>Difference in Fx curvature between braking and driving</source>
        <translation>제동과 구동 사이의 Fx 곡률 차이</translation>
    </message>
    <message>
        <source>Slip stiffness over load, at the nominal load</source>
        <translation>공칭 하중에서의 슬립 강성 / 하중</translation>
    </message>
    <message>
        <source>Change of slip stiffness with load</source>
        <translation>하중에 따른 슬립 강성의 변화</translation>
    </message>
    <message>
        <source>Exponent of slip stiffness with load</source>
        <translation>하중에 따른 슬립 강성의 지수</translation>
    </message>
    <message>
        <source>Slip ratio offset</source>
        <translation>슬립률 오프셋</translation>
    </message>
    <message>
        <source>Change of slip ratio offset with load</source>
        <translation>하중에 따른 슬립률 오프셋의 변화</translation>
    </message>
    <message>
        <source>Fx offset over load</source>
        <translation>Fx 오프셋 / 하중</translation>
    </message>
    <message>
        <source>Change of Fx offset with load</source>
        <translation>하중에 따른 Fx 오프셋의 변화</translation>
    </message>
    <message>
        <source>Change of slip stiffness with pressure</source>
        <translation>공기압에 따른 슬립 강성의 변화</translation>
    </message>
    <message>
        <source>Change of slip stiffness with pressure squared</source>
        <translation>공기압 제곱에 따른 슬립 강성의 변화</translation>
    </message>
    <message>
        <source>Change of longitudinal friction with pressure</source>
        <translation>공기압에 따른 종방향 마찰의 변화</translation>
    </message>
    <message>
        <source>Change of longitudinal friction with pressure squared</source>
        <translation>공기압 제곱에 따른 종방향 마찰의 변화</translation>
    </message>
    <message>
        <source>Loss of Fx with slip angle</source>
        <translation>슬립각에 따른 Fx 손실</translation>
    </message>
    <message>
        <source>Fading of that loss with slip ratio</source>
        <translation>슬립률에 따른 그 손실의 감소</translation>
    </message>
    <message>
        <source>Change of that loss with camber squared</source>
        <translation>캠버 제곱에 따른 그 손실의 변화</translation>
    </message>
    <message>
        <source>Shape factor of the loss of Fx</source>
        <translation>Fx 손실의 형상 계수</translation>
    </message>
    <message>
        <source>Curvature of the loss of Fx</source>
        <translation>Fx 손실의 곡률</translation>
    </message>
    <message>
        <source>Change of that curvature with load</source>
        <translation>하중에 따른 그 곡률의 변화</translation>
    </message>
    <message>
        <source>Slip angle offset of the loss of Fx</source>
        <translation>Fx 손실의 슬립각 오프셋</translation>
    </message>
    <message>
        <source>Shape factor of Fy</source>
        <translation>Fy의 형상 계수</translation>
    </message>
    <message>
        <source>Lateral friction at the nominal load</source>
        <translation>공칭 하중에서의 횡방향 마찰</translation>
    </message>
    <message>
        <source>Change of lateral friction with load</source>
        <translation>하중에 따른 횡방향 마찰의 변화</translation>
    </message>
    <message>
        <source>Loss of lateral friction with camber squared</source>
        <translation>캠버 제곱에 따른 횡방향 마찰의 손실</translation>
    </message>
    <message>
        <source>Curvature of Fy at the nominal load</source>
        <translation>공칭 하중에서의 Fy 곡률</translation>
    </message>
    <message>
        <source>Change of Fy curvature with load</source>
        <translation>하중에 따른 Fy 곡률의 변화</translation>
    </message>
    <message>
        <source>Difference in Fy curvature between left and right</source>
        <translation>좌우 사이의 Fy 곡률 차이</translation>
    </message>
    <message>
        <source>Change of that difference with camber</source>
        <translation>캠버에 따른 그 차이의 변화</translation>
    </message>
    <message>
        <source>Change of Fy curvature with camber squared</source>
        <translation>캠버 제곱에 따른 Fy 곡률의 변화</translation>
    </message>
    <message>
        <source>Greatest cornering stiffness over the nominal load</source>
        <translation>최대 코너링 강성 / 공칭 하중</translation>
    </message>
    <message>
        <source>Load of that greatest stiffness, over the nominal load</source>
        <translation>그 최대 강성이 나오는 하중 / 공칭 하중</translation>
    </message>
    <message>
        <source>Loss of cornering stiffness with camber</source>
        <translation>캠버에 따른 코너링 강성의 손실</translation>
    </message>
    <message>
        <source>Shape of cornering stiffness against load</source>
        <translation>하중에 대한 코너링 강성의 형상</translation>
    </message>
    <message>
        <source>Change of PKY2 with camber squared</source>
        <translation>캠버 제곱에 따른 PKY2의 변화</translation>
    </message>
    <message>
        <source>Camber stiffness over load</source>
        <translation>캠버 강성 / 하중</translation>
    </message>
    <message>
        <source>Change of camber stiffness with load</source>
        <translation>하중에 따른 캠버 강성의 변화</translation>
    </message>
    <message>
        <source>Slip angle offset</source>
        <translation>슬립각 오프셋</translation>
    </message>
    <message>
        <source>Change of slip angle offset with load</source>
        <translation>하중에 따른 슬립각 오프셋의 변화</translation>
    </message>
    <message>
        <source>Change of slip angle offset with camber</source>
        <translation>캠버에 따른 슬립각 오프셋의 변화</translation>
    </message>
    <message>
        <source>Fy offset over load</source>
        <translation>Fy 오프셋 / 하중</translation>
    </message>
    <message>
        <source>Change of Fy offset with load</source>
        <translation>하중에 따른 Fy 오프셋의 변화</translation>
    </message>
    <message>
        <source>Change of Fy offset with camber</source>
        <translation>캠버에 따른 Fy 오프셋의 변화</translation>
    </message>
    <message>
        <source>Change of Fy offset with camber and load</source>
        <translation>캠버와 하중에 따른 Fy 오프셋의 변화</translation>
    </message>
    <message>
        <source>Change of cornering stiffness with pressure</source>
        <translation>공기압에 따른 코너링 강성의 변화</translation>
    </message>
    <message>
        <source>Change of PKY2 with pressure</source>
        <translation>공기압에 따른 PKY2의 변화</translation>
    </message>
    <message>
        <source>Change of lateral friction with pressure</source>
        <translation>공기압에 따른 횡방향 마찰의 변화</translation>
    </message>
    <message>
        <source>Change of lateral friction with pressure squared</source>
        <translation>공기압 제곱에 따른 횡방향 마찰의 변화</translation>
    </message>
    <message>
        <source>Change of camber stiffness with pressure</source>
        <translation>공기압에 따른 캠버 강성의 변화</translation>
    </message>
    <message>
        <source>Loss of Fy with slip ratio</source>
        <translation>슬립률에 따른 Fy 손실</translation>
    </message>
    <message>
        <source>Fading of that loss with slip angle</source>
        <translation>슬립각에 따른 그 손실의 감소</translation>
    </message>
    <message>
        <source>Slip angle offset of that fading</source>
        <translation>그 감소의 슬립각 오프셋</translation>
    </message>
    <message>
        <source>Shape factor of the loss of Fy</source>
        <translation>Fy 손실의 형상 계수</translation>
    </message>
    <message>
        <source>Curvature of the loss of Fy</source>
        <translation>Fy 손실의 곡률</translation>
    </message>
    <message>
        <source>Slip ratio offset of the loss of Fy</source>
        <translation>Fy 손실의 슬립률 오프셋</translation>
    </message>
    <message>
        <source>Change of that offset with load</source>
        <translation>하중에 따른 그 오프셋의 변화</translation>
    </message>
    <message>
        <source>Side force from slip ratio, over peak Fy</source>
        <translation>슬립률에 의한 횡력 / 최대 Fy</translation>
    </message>
    <message>
        <source>Change of that side force with load</source>
        <translation>하중에 따른 그 횡력의 변화</translation>
    </message>
    <message>
        <source>Change of that side force with camber</source>
        <translation>캠버에 따른 그 횡력의 변화</translation>
    </message>
    <message>
        <source>Fading of that side force with slip angle</source>
        <translation>슬립각에 따른 그 횡력의 감소</translation>
    </message>
    <message>
        <source>Shape factor of that side force</source>
        <translation>그 횡력의 형상 계수</translation>
    </message>
    <message>
        <source>Growth of that side force with slip ratio</source>
        <translation>슬립률에 따른 그 횡력의 증가</translation>
    </message>
    <message>
        <source>Scale of the nominal load</source>
        <translation>공칭 하중의 배율</translation>
    </message>
    <message>
        <source>Scale of the Fx shape factor</source>
        <translation>Fx 형상 계수의 배율</translation>
    </message>
    <message>
        <source>Scale of longitudinal friction</source>
        <translation>종방향 마찰의 배율</translation>
    </message>
    <message>
        <source>Scale of Fx curvature</source>
        <translation>Fx 곡률의 배율</translation>
    </message>
    <message>
        <source>Scale of slip stiffness</source>
        <translation>슬립 강성의 배율</translation>
    </message>
    <message>
        <source>Scale of the slip ratio offset</source>
        <translation>슬립률 오프셋의 배율</translation>
    </message>
    <message>
        <source>Scale of the Fx offset</source>
        <translation>Fx 오프셋의 배율</translation>
    </message>
    <message>
        <source>Scale of camber in Fx</source>
        <translation>Fx에서 캠버의 배율</translation>
    </message>
    <message>
        <source>Scale of the Fy shape factor</source>
        <translation>Fy 형상 계수의 배율</translation>
    </message>
    <message>
        <source>Scale of lateral friction</source>
        <translation>횡방향 마찰의 배율</translation>
    </message>
    <message>
        <source>Scale of Fy curvature</source>
        <translation>Fy 곡률의 배율</translation>
    </message>
    <message>
        <source>Scale of cornering stiffness</source>
        <translation>코너링 강성의 배율</translation>
    </message>
    <message>
        <source>Scale of the slip angle offset</source>
        <translation>슬립각 오프셋의 배율</translation>
    </message>
    <message>
        <source>Scale of the Fy offset</source>
        <translation>Fy 오프셋의 배율</translation>
    </message>
    <message>
        <source>Scale of camber in Fy</source>
        <translation>Fy에서 캠버의 배율</translation>
    </message>
    <message>
        <source>Scale of camber stiffness</source>
        <translation>캠버 강성의 배율</translation>
    </message>
    <message>
        <source>Scale of the loss of Fx with slip angle</source>
        <translation>슬립각에 따른 Fx 손실의 배율</translation>
    </message>
    <message>
        <source>Scale of the loss of Fy with slip ratio</source>
        <translation>슬립률에 따른 Fy 손실의 배율</translation>
    </message>
    <message>
        <source>Scale of the side force from slip ratio</source>
        <translation>슬립률에 의한 횡력의 배율</translation>
    </message>
    <message>
        <source>{} is {:g}, but must be between {:.4g} and {:.4g}{} for this vehicle. Check the value and its unit.</source>
        <translation>{} 값이 {:g}인데, 이 차량에서는 {:.4g} ~ {:.4g}{} 범위여야 합니다. 값과 단위를 확인하세요.</translation>
    </message>
    <message>
        <source>{} is {}, but must be a number in SI units, without quotes.</source>
        <translation>{} 값이 {}인데, 따옴표 없는 SI 단위의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>driven_axle is {}, but must be &quot;front&quot;, &quot;rear&quot; or &quot;both&quot;.</source>
        <translation>driven_axle 값이 {}인데, &quot;front&quot;, &quot;rear&quot;, &quot;both&quot; 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>The vehicle&apos;s wheelbase is not given. Enter it in metres.</source>
        <translation>차량의 축거가 없습니다. 미터 단위로 입력하세요.</translation>
    </message>
    <message>
        <source>This does not describe a vehicle. Write an object such as {{&quot;name&quot;: &quot;Car&quot;, &quot;wheelbase&quot;: 2.7}}.</source>
        <translation>차량을 기술하는 내용이 아닙니다. {{&quot;name&quot;: &quot;Car&quot;, &quot;wheelbase&quot;: 2.7}} 같은 객체를 쓰세요.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known field. Use name, wheelbase, mass, lf, yaw_inertia, track, cg_height, wheel_radius, steering_ratio and driven_axle.</source>
        <translation>&quot;{}&quot;은(는) 알 수 없는 필드입니다. name, wheelbase, mass, lf, yaw_inertia, track, cg_height, wheel_radius, steering_ratio, driven_axle을 쓰세요.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is forced on or off, but is not a term of the model. Remove it from the settings.</source>
        <translation>강제 설정된 &quot;{}&quot;은(는) 모델의 항이 아닙니다. 설정에서 제거하세요.</translation>
    </message>
    <message>
        <source>The fit diverged, so there is no result: on the training logs its {0} is off by {1:.3g} {2}, and merely holding the start state by {3:.3g} {2}. Check the roles, units and signs of the inputs and the vehicle&apos;s facts, and mask stretches with faults.</source>
        <translation>피팅이 발산하여 결과가 없습니다. 학습 로그에서 {0} 오차가 {1:.3g} {2}인데, 시작 상태를 유지하기만 해도 {3:.3g} {2}입니다. 입력의 역할, 단위, 부호와 차량 제원을 확인하고, 결함이 있는 구간을 마스크하세요.</translation>
    </message>
    <message>
        <source>{}: no driving is left to train on outside the masks and validation stretches. Remove or shorten some, or add a log.</source>
        <translation>{}: 마스크와 검증 구간을 빼면 학습할 주행이 남지 않습니다. 일부를 지우거나 줄이거나, 로그를 추가하세요.</translation>
    </message>
    <message>
        <source>{}: the vehicle moves for less than {} s with all its inputs logged, so there is nothing to train on. Check the roles and units of time and vx, or add a longer log.</source>
        <translation>{}: 모든 입력이 기록된 채 차량이 움직인 시간이 {} s 미만이어서 학습할 것이 없습니다. 시간과 vx의 역할과 단위를 확인하거나 더 긴 로그를 추가하세요.</translation>
    </message>
    <message>
        <source>There is no training log. Add a log, or mark one as training.</source>
        <translation>학습 로그가 없습니다. 로그를 추가하거나 하나를 학습용으로 지정하세요.</translation>
    </message>
    <message>
        <source>The demo cannot be unpacked in {}. Make room there.</source>
        <translation>{}에 데모를 풀 수 없습니다. 여유 공간을 확보하세요.</translation>
    </message>
    <message>
        <source>{} is in this project already, as &quot;{}&quot;. To validate on a part of it, mark that stretch on the Clean page.</source>
        <translation>{} 파일은 이미 &quot;{}&quot;(이)라는 이름으로 프로젝트에 있습니다. 일부를 검증에 쓰려면 정제 페이지에서 그 구간을 지정하세요.</translation>
    </message>
    <message>
        <source>{}: no column&apos;s name says what it holds, as &quot;vx [m/s]&quot; or &quot;yaw_rate [deg/s]&quot; would. {}</source>
        <translation>{}: &quot;vx [m/s]&quot;나 &quot;yaw_rate [deg/s]&quot;처럼 내용을 알려 주는 열 이름이 없습니다. {}</translation>
    </message>
    <message>
        <source>{}: the file leaves its meaning unclear:{}
State the units in the header, as in &quot;vx [km/h]&quot;. Or: {}</source>
        <translation>{}: 파일만으로는 의미가 분명하지 않습니다:{}
&quot;vx [km/h]&quot;처럼 헤더에 단위를 적으세요. 또는: {}</translation>
    </message>
    <message>
        <source>{}: a unit or sign is unclear:{}
{}</source>
        <translation>{}: 단위나 부호가 분명하지 않습니다:{}
{}</translation>
    </message>
    <message>
        <source>{} contradicts itself:{}
Correct the file&apos;s header or the mapping. {}</source>
        <translation>{}의 채널이 서로 모순됩니다:{}
파일의 헤더나 매핑을 고치세요. {}</translation>
    </message>
    <message>
        <source>{}: there is no such file. Give a profile&apos;s file, or one of the names {}.</source>
        <translation>{}: 그런 파일이 없습니다. 프로파일 파일이나 다음 이름 중 하나를 지정하세요: {}.</translation>
    </message>
    <message>
        <source>{}: nothing can be written there. Check its permissions and the free space.</source>
        <translation>{}: 이 위치에 쓸 수 없습니다. 권한과 여유 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>{}: another window or a command has just changed it, so it was not replaced. Save again to choose which version to keep.</source>
        <translation>{}: 다른 창이나 명령이 방금 변경했으므로 덮어쓰지 않았습니다. 다시 저장하면 어느 쪽을 남길지 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>{}: a window or another command changed it meanwhile, so it was not replaced. The result is in {}.</source>
        <translation>{}: 그사이 창이나 다른 명령이 변경했으므로 덮어쓰지 않았습니다. 결과는 {}에 있습니다.</translation>
    </message>
    <message>
        <source>The sheet&apos;s {} is {:g}, but must be {}.</source>
        <translation>시트의 {} 값이 {:g}입니다. 필요한 조건: {}.</translation>
    </message>
    <message>
        <source>The sheet has a parameter &quot;{}&quot;, which the {} simulator does not. Check its spelling.</source>
        <translation>시트에 있는 파라미터 &quot;{}&quot;이(가) {} 시뮬레이터에는 없습니다. 철자를 확인하세요.</translation>
    </message>
    <message>
        <source>The sheet lacks the parameter &quot;{}&quot;. Export it again from its project.</source>
        <translation>시트에 파라미터 &quot;{}&quot;이(가) 없습니다. 프로젝트에서 다시 내보내세요.</translation>
    </message>
    <message>
        <source>The window is {:g} s, but must be at least {} s, or 0 for one free run.</source>
        <translation>구간이 {:g} s인데, {} s 이상이거나 연속 실행을 뜻하는 0이어야 합니다.</translation>
    </message>
    <message>
        <source>{}: its steering is at the hand wheel, and the sheet has no steering_ratio. Give one among the vehicle&apos;s facts and calibrate again, or map the channel to steer with a scale.</source>
        <translation>{}: 조향이 스티어링 휠 각도인데 시트에 steering_ratio가 없습니다. 차량 제원에 조향비를 넣고 다시 캘리브레이션하거나, 채널에 배율을 주어 steer로 매핑하세요.</translation>
    </message>
    <message>
        <source>{}: there is no moment to start from, as its speed or inputs are masked or missing throughout. Remove or shorten a mask.</source>
        <translation>{}: 속도나 입력이 전 구간에서 마스크되었거나 없어서 시작할 시점이 없습니다. 마스크를 지우거나 줄이세요.</translation>
    </message>
    <message>
        <source>A fit needs at least {} points, and {} are in use.</source>
        <translation>피팅에는 점이 {}개 이상 필요한데, 사용 중인 점은 {}개입니다.</translation>
    </message>
    <message>
        <source>Nothing can be fitted: the points in use have neither Fy over a range of slip angle, nor Fx over a range of slip ratio. Check the units of the slips, and which sweeps are in use.</source>
        <translation>피팅할 것이 없습니다. 사용 중인 점에는 슬립각 범위에 걸친 Fy도, 슬립률 범위에 걸친 Fx도 없습니다. 슬립의 단위와 사용 중인 스윕을 확인하세요.</translation>
    </message>
    <message>
        <source>A tyre&apos;s forces depend on its load. Enter the vehicle&apos;s mass and wheelbase first.</source>
        <translation>타이어의 힘은 하중에 따라 달라집니다. 차량의 질량과 축거를 먼저 입력하세요.</translation>
    </message>
    <message>
        <source>A {} wheel carries {:.0f} N, and {} is valid from {:.0f} to {:.0f} N only. Check the vehicle&apos;s mass.</source>
        <translation>{} 바퀴의 하중은 {:.0f} N인데, {}의 유효 범위는 {:.0f} ~ {:.0f} N입니다. 차량의 질량을 확인하세요.</translation>
    </message>
    <message>
        <source>{} has no Fy over a range of slip angle at a {} wheel&apos;s load of {:.0f} N, so it cannot go on that axle.</source>
        <translation>{}에는 {} 바퀴의 하중 {:.0f} N에서 슬립각 범위에 걸친 Fy가 없어 그 차축에 장착할 수 없습니다.</translation>
    </message>
    <message>
        <source>it holds {} tables. Save the points as one.</source>
        <translation>표가 {}개 들어 있습니다. 점들을 표 하나로 저장하세요.</translation>
    </message>
    <message>
        <source>its loads are negative, as in SAE axes. Give points in ISO axes: negate the load and the slip angle.</source>
        <translation>하중이 SAE 좌표계처럼 음수입니다. 하중과 슬립각의 부호를 바꾸어 ISO 좌표계로 지정하세요.</translation>
    </message>
    <message>
        <source>{}: {} is written as {}. Give the file that extension.</source>
        <translation>{}: {} 모델은 {} 형식으로 저장됩니다. 파일에 그 확장자를 붙이세요.</translation>
    </message>
    <message>
        <source>{}: a plot is exported as .png, .svg or .pdf.</source>
        <translation>{}: 그래프는 .png, .svg, .pdf로 내보낼 수 있습니다.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>베이스라인</translation>
    </message>
    <message>
        <source>tailored</source>
        <translation>맞춤 후</translation>
    </message>
    <message>
        <source>single-track fit</source>
        <translation>싱글트랙 피팅</translation>
    </message>
    <message>
        <source>pinn</source>
        <translation>PINN</translation>
    </message>
    <message>
        <source>refined</source>
        <translation>정밀화 후</translation>
    </message>
    <message>
        <source>full</source>
        <translation>전차량</translation>
    </message>
    <message>
        <source>single-track</source>
        <translation>싱글트랙</translation>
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
        <translation>값 고착</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>시간 공백</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>결측</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>위치 점프</translation>
    </message>
    <message>
        <source>standstill</source>
        <translation>정차</translation>
    </message>
    <message>
        <source>saloon</source>
        <translation>세단</translation>
    </message>
    <message>
        <source>van</source>
        <translation>밴</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>트럭</translation>
    </message>
    <message>
        <source>{} is required</source>
        <translation>{} 인수가 필요합니다</translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation>명령이 필요합니다</translation>
    </message>
    <message>
        <source>The following argument was not expected: {}</source>
        <translation>예상하지 않은 인수입니다: {}</translation>
    </message>
    <message>
        <source>The following arguments were not expected: {}</source>
        <translation>예상하지 않은 인수입니다: {}</translation>
    </message>
    <message>
        <source>{}: {} not in {}</source>
        <translation>{}: {} 값은 다음 중에 없습니다: {}</translation>
    </message>
    <message>
        <source>Could not convert: {} = {}</source>
        <translation>값을 변환할 수 없습니다: {} = {}</translation>
    </message>
    <message>
        <source>{}: {} required {} missing</source>
        <translation>{}: 필요한 값 {}개({})가 없습니다</translation>
    </message>
    <message>
        <source>{}: At least {} required but received {}</source>
        <translation>{}: 값이 {}개 이상 필요한데 {}개를 받았습니다</translation>
    </message>
    <message>
        <source>{}: At Most {} required but received {}</source>
        <translation>{}: 값은 {}개까지인데 {}개를 받았습니다</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>several</source>
        <translation>여러 개</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 하한</translation>
    </message>
    <message>
        <source>to</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>The sheet also has the drive map and the values that are assumed.</source>
        <translation>시트에는 구동 맵과 가정값도 들어 있습니다.</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>start [s]</source>
        <translation>시작 [s]</translation>
    </message>
    <message>
        <source>end [s]</source>
        <translation>끝 [s]</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>샘플 수</translation>
    </message>
    <message>
        <source>first</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>last</source>
        <translation>마지막</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>예측 구간</translation>
    </message>
    <message>
        <source>free</source>
        <translation>연속</translation>
    </message>
    <message>
        <source>{}: {}; axes {}.</source>
        <translation>{}: {}; 좌표계 {}.</translation>
    </message>
    <message>
        <source>No throttle was logged, so {} is imposed and only cornering is simulated.</source>
        <translation>스로틀이 기록되지 않아 {} 실측값을 그대로 쓰고 선회만 시뮬레이션합니다.</translation>
    </message>
    <message>
        <source>No brake was logged, so the simulated vehicle never brakes.</source>
        <translation>브레이크가 기록되지 않아 시뮬레이션 차량은 제동하지 않습니다.</translation>
    </message>
    <message>
        <source>No {} was logged, so it is not fitted.</source>
        <translation>{} 채널이 기록되지 않아 피팅하지 않습니다.</translation>
    </message>
    <message>
        <source>Steering was logged, but none of yaw_rate, vy and ay, so cornering is not simulated.</source>
        <translation>조향은 기록되었지만 yaw_rate, vy, ay가 모두 없어 선회는 시뮬레이션하지 않습니다.</translation>
    </message>
    <message>
        <source>No steering was logged, so cornering is not simulated.</source>
        <translation>조향이 기록되지 않아 선회는 시뮬레이션하지 않습니다.</translation>
    </message>
    <message>
        <source>{} lacks an input that the other logs have, so its speed is imposed.</source>
        <translation>{}에는 다른 로그에 있는 입력이 없어 실측 속도를 그대로 씁니다.</translation>
    </message>
    <message>
        <source> with {}</source>
        <translation> 및 {}</translation>
    </message>
    <message>
        <source>, or </source>
        <translation> 또는 </translation>
    </message>
    <message>
        <source>they are text, constants or arrays of other shapes</source>
        <translation>텍스트, 상수 또는 크기가 다른 배열임</translation>
    </message>
    <message>
        <source>left out, as this is not a whole CAN frame</source>
        <translation>온전한 CAN 프레임이 아니어서 제외했습니다</translation>
    </message>
    <message>
        <source>a remote or error frame, which holds no signals</source>
        <translation>신호가 없는 리모트 또는 오류 프레임입니다</translation>
    </message>
    <message>
        <source>a whole number is missing</source>
        <translation>정수가 빠져 있습니다</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>숫자가 빠져 있습니다</translation>
    </message>
    <message>
        <source>the byte order and sign, such as @1+, are missing</source>
        <translation>@1+ 같은 바이트 순서와 부호가 빠져 있습니다</translation>
    </message>
    <message>
        <source>the signal lies beyond any frame</source>
        <translation>신호가 프레임 밖에 있습니다</translation>
    </message>
    <message>
        <source>a signal stands before any message</source>
        <translation>메시지보다 신호가 먼저 나옵니다</translation>
    </message>
    <message>
        <source>{} defines none of its {} CAN frames. Name the DBC of this bus.</source>
        <translation>{}에는 CAN 프레임 {}개 중 어느 것도 정의되어 있지 않습니다. 이 버스의 DBC를 지정하세요.</translation>
    </message>
    <message>
        <source>{} of its {} CAN frames are left out, as {} does not define them.</source>
        <translation>CAN 프레임 {1}개 중 {0}개는 {2}에 정의되어 있지 않아 제외했습니다.</translation>
    </message>
    <message>
        <source>{} CAN frames are shorter than {} says, and lack their last signals.</source>
        <translation>CAN 프레임 {}개가 {}의 정의보다 짧아 마지막 신호가 없습니다.</translation>
    </message>
    <message>
        <source>no frame holds a value for them</source>
        <translation>값이 담긴 프레임이 없음</translation>
    </message>
    <message>
        <source>The file is cut off in record {}, which is left out.</source>
        <translation>파일이 레코드 {}에서 잘려 그 레코드를 제외했습니다.</translation>
    </message>
    <message>
        <source>its structure</source>
        <translation>파일 구조</translation>
    </message>
    <message>
        <source>dataset {}</source>
        <translation>데이터셋 {}</translation>
    </message>
    <message>
        <source>MATLAB objects, such as a timeseries or a table, can be read only by MATLAB. Save plain arrays, as in: time = ts.Time; speed = ts.Data; save(&apos;log.mat&apos;, &apos;time&apos;, &apos;speed&apos;), or use writetable for a CSV.</source>
        <translation>timeseries나 table 같은 MATLAB 객체는 MATLAB에서만 읽을 수 있습니다. time = ts.Time; speed = ts.Data; save(&apos;log.mat&apos;, &apos;time&apos;, &apos;speed&apos;)처럼 일반 배열로 저장하거나 writetable로 CSV를 만드세요.</translation>
    </message>
    <message>
        <source>The file is cut off in variable {}, which is left out.</source>
        <translation>파일이 변수 {}에서 잘려 그 변수를 제외했습니다.</translation>
    </message>
    <message>
        <source>variable {}</source>
        <translation>변수 {}</translation>
    </message>
    <message>
        <source>It holds {} raw CAN frames. To see their signals, name the DBC file that defines them (--dbc FILE).</source>
        <translation>원시 CAN 프레임이 {}개 있습니다. 신호를 보려면 이를 정의하는 DBC 파일을 지정하세요(--dbc FILE).</translation>
    </message>
    <message>
        <source>The logger did not finalise this file, so its records were counted from the data.</source>
        <translation>로거가 이 파일을 마무리하지 않아 레코드 수를 데이터에서 셌습니다.</translation>
    </message>
    <message>
        <source>The file is cut off. Its whole records up to there were read.</source>
        <translation>파일이 잘렸습니다. 그 앞까지의 온전한 레코드를 읽었습니다.</translation>
    </message>
    <message>
        <source>they are text, bytes or large arrays</source>
        <translation>텍스트, 바이트 또는 큰 배열임</translation>
    </message>
    <message>
        <source>their conversion to physical values cannot be understood</source>
        <translation>물리값 변환을 해석할 수 없음</translation>
    </message>
    <message>
        <source>they are bus events other than CAN data</source>
        <translation>CAN 데이터가 아닌 버스 이벤트임</translation>
    </message>
    <message>
        <source>The data group at byte {} is damaged after {} records. Its last {} bytes are left out.</source>
        <translation>바이트 {}의 데이터 그룹이 레코드 {}개 이후 손상되었습니다. 마지막 {}바이트를 제외했습니다.</translation>
    </message>
    <message>
        <source>Export the log again, with its data.</source>
        <translation>데이터를 포함해 로그를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>At line {} and {} more: {}.</source>
        <translation>{}행 외 {}곳: {}.</translation>
    </message>
    <message>
        <source>At line {}: {}.</source>
        <translation>{}행: {}.</translation>
    </message>
    <message>
        <source>Left out, as {}: {} and {} more.</source>
        <translation>제외함({}): {} 외 {}개.</translation>
    </message>
    <message>
        <source>Left out, as {}: {}.</source>
        <translation>제외함({}): {}.</translation>
    </message>
    <message>
        <source>The dates of &quot;{}&quot; were read with the day first. With the month first, the times between rows would be the same.</source>
        <translation>&quot;{}&quot;의 날짜는 일이 먼저 오는 것으로 읽었습니다. 월이 먼저여도 행 사이의 시간 간격은 같습니다.</translation>
    </message>
    <message>
        <source>No row names the columns, so they are numbered.</source>
        <translation>열 이름이 있는 행이 없어 번호를 붙였습니다.</translation>
    </message>
    <message>
        <source>the file is cut off in this row, which is left out</source>
        <translation>파일이 이 행에서 잘려 제외했습니다</translation>
    </message>
    <message>
        <source>left out, as this is not a row of data</source>
        <translation>데이터 행이 아니어서 제외했습니다</translation>
    </message>
    <message>
        <source>left out, as the row has more cells than the header</source>
        <translation>셀이 헤더보다 많아 제외했습니다</translation>
    </message>
    <message>
        <source>the row has fewer cells than the header, so the last ones are missing</source>
        <translation>셀이 헤더보다 적어 뒤쪽 값이 결측입니다</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number here, and is read as missing</source>
        <translation>&quot;{}&quot; 값이 숫자가 아니어서 결측으로 읽었습니다</translation>
    </message>
    <message>
        <source>they hold text</source>
        <translation>텍스트가 들어 있음</translation>
    </message>
    <message>
        <source>Sheet &quot;{}&quot; is left out: {}</source>
        <translation>시트 &quot;{}&quot; 제외: {}</translation>
    </message>
    <message>
        <source>Sheet &quot;{}&quot;: {}</source>
        <translation>시트 &quot;{}&quot;: {}</translation>
    </message>
    <message>
        <source>in the import dialog or in a profile (--profile)</source>
        <translation>가져오기 대화 상자나 프로파일(--profile)에서</translation>
    </message>
    <message>
        <source>has no unit</source>
        <translation>단위가 없습니다</translation>
    </message>
    <message>
        <source>cannot have the unit &quot;{}&quot;</source>
        <translation>단위가 &quot;{}&quot;일 수 없습니다</translation>
    </message>
    <message>
        <source>fewer than two different times</source>
        <translation>서로 다른 시각이 두 개 미만입니다</translation>
    </message>
    <message>
        <source>no time</source>
        <translation>시간이 없습니다</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; holds no number, and is not used.</source>
        <translation>{}: &quot;{}&quot;에는 숫자가 없어 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>{} holds gravity, which stays in it: the log has no {} to remove it with.</source>
        <translation>{}에 중력이 그대로 남아 있습니다. 중력을 제거하는 데 필요한 {} 채널이 로그에 없습니다.</translation>
    </message>
    <message>
        <source>{} is derived from {}.</source>
        <translation>{} 채널은 {}에서 유도했습니다.</translation>
    </message>
    <message>
        <source>the mean of the wheel speeds</source>
        <translation>바퀴 속도의 평균</translation>
    </message>
    <message>
        <source>longitude, in metres east of the first fix</source>
        <translation>경도(첫 측위점에서 동쪽으로의 미터)</translation>
    </message>
    <message>
        <source>latitude, in metres north of the first fix</source>
        <translation>위도(첫 측위점에서 북쪽으로의 미터)</translation>
    </message>
    <message>
        <source>the pose</source>
        <translation>위치와 방향</translation>
    </message>
    <message>
        <source>sideslip and vx</source>
        <translation>sideslip과 vx</translation>
    </message>
    <message>
        <source>read it as {}</source>
        <translation>{} 단위로 읽기</translation>
    </message>
    <message>
        <source>map it as steering_wheel, the hand wheel&apos;s angle</source>
        <translation>스티어링 휠 각도인 steering_wheel로 매핑하기</translation>
    </message>
    <message>
        <source>scale it by {:.4g}, as rad/s times a wheel&apos;s radius</source>
        <translation>rad/s에 바퀴 반지름을 곱하듯 {:.4g}배 하기</translation>
    </message>
    <message>
        <source>it follows another channel whose sign is reversed</source>
        <translation>부호가 뒤집힌 다른 채널을 따릅니다</translation>
    </message>
    <message>
        <source>reverse its sign</source>
        <translation>부호 뒤집기</translation>
    </message>
    <message>
        <source>{} looks wrong: {}. {}</source>
        <translation>{} 채널이 잘못된 것 같습니다: {}. {}</translation>
    </message>
    <message>
        <source>The likely fix: {}.</source>
        <translation>유력한 수정 방법: {}.</translation>
    </message>
    <message>
        <source>Check its role, unit and scale.</source>
        <translation>역할, 단위, 배율을 확인하세요.</translation>
    </message>
    <message>
        <source>the path runs {:.0f}° away from where yaw points</source>
        <translation>경로가 yaw의 방향에서 {:.0f}° 벗어납니다</translation>
    </message>
    <message>
        <source>add {:.1f}° to it</source>
        <translation>{:.1f}° 더하기</translation>
    </message>
    <message>
        <source>it is as open at standstill as under way, so it does not show when the drive was on</source>
        <translation>정차 중에도 주행 중만큼 열려 있어 구동이 언제 걸렸는지 알 수 없습니다</translation>
    </message>
    <message>
        <source>give it no role, so that the logged speed is imposed</source>
        <translation>역할을 없애 실측 속도를 그대로 쓰기</translation>
    </message>
    <message>
        <source>no column is named as time. Choose the time column, or give a fixed rate</source>
        <translation>이름이 시간인 열이 없습니다. 시간 열을 고르거나 고정 샘플링을 지정하세요</translation>
    </message>
    <message>
        <source>the time column &quot;{}&quot; has no unit; its values suggest {}</source>
        <translation>시간 열 &quot;{}&quot;에 단위가 없습니다; 값으로 보아 {} 같습니다</translation>
    </message>
    <message>
        <source>({}) has {}; its values suggest {}</source>
        <translation>({}) {}; 값으로 보아 {} 같습니다</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>단위 없음</translation>
    </message>
    <message>
        <source>the unknown unit &quot;{}&quot;</source>
        <translation>알 수 없는 단위 &quot;{}&quot;</translation>
    </message>
    <message>
        <source>may be the angle of the road wheels or of the hand wheel; its size suggests the road wheels</source>
        <translation>열은 바퀴 조향각일 수도, 스티어링 휠 각도일 수도 있습니다; 크기로 보아 바퀴 조향각 같습니다</translation>
    </message>
    <message>
        <source>may be {}, by part of its name</source>
        <translation>열은 이름의 일부로 보아 {}일 수 있습니다</translation>
    </message>
    <message>
        <source>the change of yaw</source>
        <translation>yaw의 변화율</translation>
    </message>
    <message>
        <source>{} reaches {:.3g}{}{}, which is out of its range</source>
        <translation>{} 값이 {:.3g}{}{}에 이르러 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>{} is negative</source>
        <translation>{} 값이 음수입니다</translation>
    </message>
    <message>
        <source>{} has the opposite sign to {}</source>
        <translation>{}의 부호가 {}의 부호와 반대입니다</translation>
    </message>
    <message>
        <source>{} is {:.3g} times {}</source>
        <translation>{0} 값이 {2}의 {1:.3g}배입니다</translation>
    </message>
    <message>
        <source>{} is negative {}</source>
        <translation>{1} {0} 값이 음수입니다</translation>
    </message>
    <message>
        <source>{} changes by {:.1f}° for each g</source>
        <translation>{} 값이 1 g마다 {:.1f}° 변합니다</translation>
    </message>
    <message>
        <source>in left turns</source>
        <translation>좌회전에서</translation>
    </message>
    <message>
        <source>vy points into fast turns, not out of them</source>
        <translation>빠른 선회에서 vy가 바깥쪽이 아니라 안쪽을 향합니다</translation>
    </message>
    <message>
        <source>vy is more than tyres slip in such turns</source>
        <translation>vy가 그런 선회에서 타이어가 미끄러질 수 있는 양보다 큽니다</translation>
    </message>
    <message>
        <source>the change of vx</source>
        <translation>vx의 변화율</translation>
    </message>
    <message>
        <source>under braking</source>
        <translation>제동 중</translation>
    </message>
    <message>
        <source>{} has the opposite sign to yaw_rate</source>
        <translation>{}의 부호가 yaw_rate의 부호와 반대입니다</translation>
    </message>
    <message>
        <source>{} and yaw_rate imply a wheelbase of {:.3g} m</source>
        <translation>{} 및 yaw_rate로 계산한 축거가 {:.3g} m입니다</translation>
    </message>
    <message>
        <source>{} is {:.3g} times vx</source>
        <translation>{} 값이 vx의 {:.3g}배입니다</translation>
    </message>
    <message>
        <source>the speed along the path</source>
        <translation>경로를 따른 속도</translation>
    </message>
    <message>
        <source>yaw_rate turns the other way from the path</source>
        <translation>yaw_rate가 경로와 반대 방향으로 돕니다</translation>
    </message>
    <message>
        <source>yaw_rate is {:.3g} times the rate at which the path turns</source>
        <translation>yaw_rate가 경로 회전율의 {:.3g}배입니다</translation>
    </message>
    <message>
        <source>Nothing can be calibrated yet: map a speed (vx), wheel speeds or a position.</source>
        <translation>아직 캘리브레이션할 수 없습니다. 속도(vx), 바퀴 속도 또는 위치를 매핑하세요.</translation>
    </message>
    <message>
        <source>Speed and cornering can both be calibrated.</source>
        <translation>속도와 선회를 모두 캘리브레이션할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only speed can be calibrated: cornering needs {}.</source>
        <translation>속도만 캘리브레이션할 수 있습니다. 선회에는 {} 채널이 필요합니다.</translation>
    </message>
    <message>
        <source>a steering angle</source>
        <translation>조향각</translation>
    </message>
    <message>
        <source>Cornering can be calibrated. Without throttle, the logged speed is imposed.</source>
        <translation>선회를 캘리브레이션할 수 있습니다. 스로틀이 없으므로 실측 속도를 그대로 씁니다.</translation>
    </message>
    <message>
        <source>Nothing can be calibrated yet: speed needs throttle, and cornering needs {}.</source>
        <translation>아직 캘리브레이션할 수 없습니다. 속도에는 throttle, 선회에는 {} 채널이 필요합니다.</translation>
    </message>
    <message>
        <source>The rows run from the newest to the oldest, and were turned round.</source>
        <translation>행이 최신순으로 되어 있어 순서를 뒤집었습니다.</translation>
    </message>
    <message>
        <source>Rows left out because their time is far from both neighbours&apos;: {} (the first is data row {}).</source>
        <translation>시간이 앞뒤 행과 크게 달라 제외한 행: {}개(첫 번째는 데이터 {}행).</translation>
    </message>
    <message>
        <source>Restarts of the clock: {} (the first at {:.3f} s). Time was continued across them; mask the joins if the parts are separate runs.</source>
        <translation>시계 재시작: {}회(첫 번째는 {:.3f} s). 시간을 이어 붙였습니다. 서로 다른 주행이라면 이음매를 마스크하세요.</translation>
    </message>
    <message>
        <source>Rows out of order were sorted by time (the first is data row {}).</source>
        <translation>순서가 어긋난 행을 시간순으로 정렬했습니다(첫 번째는 데이터 {}행).</translation>
    </message>
    <message>
        <source>The clock ticks only every {:.3g} s. Rows that share a stamp were spread evenly up to the next.</source>
        <translation>시계가 {:.3g} s마다만 증가합니다. 타임스탬프가 같은 행은 다음 타임스탬프까지 고르게 배치했습니다.</translation>
    </message>
    <message>
        <source>Rows left out because they have no time: {}.</source>
        <translation>시간이 없어 제외한 행: {}개.</translation>
    </message>
    <message>
        <source>Rows that repeat a time stamp: {} (the first at {:.3f} s). The first value at each stamp is kept.</source>
        <translation>타임스탬프가 중복된 행: {}개(첫 번째는 {:.3f} s). 각 타임스탬프의 첫 값을 사용합니다.</translation>
    </message>
    <message>
        <source>the change of {}</source>
        <translation>{}의 변화율</translation>
    </message>
    <message>
        <source>Fy has the sign of the slip angle, the mirror of ISO and SAE. It was taken as adapted SAE (Pacejka&apos;s axes) and negated. If it is the slip angle that is mirrored, choose adapted-iso. The fit is in ISO axes either way.</source>
        <translation>Fy의 부호가 슬립각과 같아 ISO 및 SAE와 반대입니다. 수정 SAE(Pacejka 좌표계)로 보고 부호를 바꾸었습니다. 반전된 것이 슬립각이라면 adapted-iso를 고르세요. 어느 쪽이든 피팅은 ISO 좌표계입니다.</translation>
    </message>
    <message>
        <source>The load is negative, so the axes are SAE: load, slip angle and Fy were negated.</source>
        <translation>하중이 음수이므로 SAE 좌표계입니다. 하중, 슬립각, Fy의 부호를 바꾸었습니다.</translation>
    </message>
    <message>
        <source>The load is positive and no sign is mirrored in Fy, so the axes are ISO.</source>
        <translation>하중이 양수이고 Fy의 부호가 반전되지 않았으므로 ISO 좌표계입니다.</translation>
    </message>
    <message>
        <source>Fx opposes the slip ratio, so the slip ratio was taken as positive in braking, and negated.</source>
        <translation>Fx가 슬립률과 부호가 반대이므로, 슬립률이 제동에서 양수인 것으로 보고 부호를 바꾸었습니다.</translation>
    </message>
    <message>
        <source>{} of {} rows lack a value or have no load, and were left out.</source>
        <translation>{1}행 중 {0}행은 값이 빠졌거나 하중이 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>forces over load</source>
        <translation>힘 / 하중</translation>
    </message>
    <message>
        <source>angles in degrees</source>
        <translation>각도(도)</translation>
    </message>
    <message>
        <source>slip ratios</source>
        <translation>슬립률</translation>
    </message>
    <message>
        <source>It has no column of {}, which is taken as 0.</source>
        <translation>{} 열이 없어 0으로 간주합니다.</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>추정</translation>
    </message>
    <message>
        <source>the slip angle spans only {:.2g}° and the slip ratio {:.2g}, where a sweep needs {:.2g}° or {:.2g}. Check their units</source>
        <translation>슬립각의 폭은 {:.2g}°, 슬립률의 폭은 {:.2g}뿐인데 스윕에는 {:.2g}° 또는 {:.2g} 이상이 필요합니다. 단위를 확인하세요</translation>
    </message>
    <message>
        <source>nowhere does one slip run through its values for {} rows while the other slip, the load, the camber and the pressure are held</source>
        <translation>다른 슬립과 하중, 캠버, 공기압이 고정된 채 한 슬립이 {}행에 걸쳐 변하는 곳이 없습니다</translation>
    </message>
    <message>
        <source>No sweep was found: {}. The rows are used as scattered points.</source>
        <translation>스윕을 찾지 못했습니다: {}. 행들을 산재한 점으로 사용합니다.</translation>
    </message>
    <message>
        <source>whatever they vary</source>
        <translation>변하는 값에 따라 다름</translation>
    </message>
    <message>
        <source>little: the rig is changing its settings</source>
        <translation>거의 없음: 시험기가 설정을 바꾸는 중</translation>
    </message>
    <message>
        <source>nothing: its force was not measured</source>
        <translation>없음: 힘이 측정되지 않음</translation>
    </message>
    <message>
        <source>combined slip</source>
        <translation>복합 슬립</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>강성</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>최대값</translation>
    </message>
    <message>
        <source>asymmetry</source>
        <translation>비대칭</translation>
    </message>
    <message>
        <source>camber</source>
        <translation>캠버</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>곡률</translation>
    </message>
    <message>
        <source>Coefficients were changed by hand.</source>
        <translation>계수를 직접 변경했습니다.</translation>
    </message>
    <message>
        <source>{}, entry {}</source>
        <translation>{}, {}번째 항목</translation>
    </message>
    <message>
        <source>its FITTYP is {}, and only PAC2002 and MF 5.0 to 6.2 can be read.</source>
        <translation>FITTYP 값이 {}인데, PAC2002와 MF 5.0 ~ 6.2만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>its PROPERTY_FILE_FORMAT is &quot;{}&quot;, and only PAC2002 and MF 5.0 to 6.2 can be read.</source>
        <translation>PROPERTY_FILE_FORMAT 값이 &quot;{}&quot;인데, PAC2002와 MF 5.0 ~ 6.2만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>It has no coefficients for {}, which is therefore 0.</source>
        <translation>{} 계수가 없어 그 힘은 0입니다.</translation>
    </message>
    <message>
        <source>It lacks combined-slip coefficients, so one slip does not weaken the other&apos;s force.</source>
        <translation>복합 슬립 계수가 없어 한쪽 슬립이 다른 쪽 힘을 줄이지 않습니다.</translation>
    </message>
    <message>
        <source>It asks for Adams&apos; friction ellipse (FE_METHOD), which is not applied.</source>
        <translation>Adams의 마찰 타원(FE_METHOD)이 지정되어 있지만 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>Its loss of friction with slip speed (LMUV) is not applied.</source>
        <translation>슬립 속도에 따른 마찰 손실(LMUV)은 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>Road friction in {}</source>
        <translation>{}의 노면 마찰</translation>
    </message>
    <message>
        <source>Payload in {}</source>
        <translation>{}의 적재량</translation>
    </message>
    <message>
        <source>{}, in this log alone</source>
        <translation>{} (이 로그에만 적용)</translation>
    </message>
    <message>
        <source>value and lower bound</source>
        <translation>값과 하한</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>산포</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>검사 중</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>쓰는 중</translation>
    </message>
    <message>
        <source>Open the log in the window, or write the proposed mapping with &quot;twintrack convert LOG --save-profile FILE&quot;, check it, and pass it with --profile.</source>
        <translation>로그를 창에서 열거나, &quot;twintrack convert LOG --save-profile FILE&quot;로 제안된 매핑을 저장하고 확인한 뒤 --profile로 지정하세요.</translation>
    </message>
    <message>
        <source>Mapped {}.</source>
        <translation>매핑: {}.</translation>
    </message>
    <message>
        <source>Not used, as they have no role: {} and {} more.</source>
        <translation>역할이 없어 사용하지 않음: {} 외 {}개.</translation>
    </message>
    <message>
        <source>Not used, as they have no role: {}.</source>
        <translation>역할이 없어 사용하지 않음: {}.</translation>
    </message>
    <message>
        <source>Reading {}</source>
        <translation>{} 읽는 중</translation>
    </message>
    <message>
        <source>{}; the other channels suggest: {}</source>
        <translation>{}; 다른 채널로 본 수정 방법: {}</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자일 것</translation>
    </message>
    <message>
        <source>above zero</source>
        <translation>0보다 클 것</translation>
    </message>
    <message>
        <source>zero or more</source>
        <translation>0 이상일 것</translation>
    </message>
    <message>
        <source>less than the wheelbase</source>
        <translation>축거보다 작을 것</translation>
    </message>
    <message>
        <source>more than minus the mass</source>
        <translation>질량의 음수보다 클 것</translation>
    </message>
    <message>
        <source>a whole number from 1 to {}</source>
        <translation>1 ~ {} 사이의 정수일 것</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>1분 미만일 것</translation>
    </message>
    <message>
        <source>no less than the one before it</source>
        <translation>앞의 값보다 작지 않을 것</translation>
    </message>
    <message>
        <source>Run {}</source>
        <translation>학습 {}</translation>
    </message>
    <message>
        <source>The data has {}, so {}.</source>
        <translation>데이터에 {}. 따라서 {}.</translation>
    </message>
    <message>
        <source>no Fx over a range of slip ratio</source>
        <translation>슬립률 범위에 걸친 Fx가 없습니다</translation>
    </message>
    <message>
        <source>Fx was not fitted: its coefficients are a typical tyre&apos;s</source>
        <translation>Fx는 피팅하지 않았으며 계수는 일반적인 타이어의 값입니다</translation>
    </message>
    <message>
        <source>the network gives no Fx</source>
        <translation>신경망은 Fx를 출력하지 않습니다</translation>
    </message>
    <message>
        <source>no Fy over a range of slip angle</source>
        <translation>슬립각 범위에 걸친 Fy가 없습니다</translation>
    </message>
    <message>
        <source>Fy was not fitted: its coefficients are a typical tyre&apos;s</source>
        <translation>Fy는 피팅하지 않았으며 계수는 일반적인 타이어의 값입니다</translation>
    </message>
    <message>
        <source>the network gives no Fy</source>
        <translation>신경망은 Fy를 출력하지 않습니다</translation>
    </message>
    <message>
        <source>no combined slip</source>
        <translation>복합 슬립이 없습니다</translation>
    </message>
    <message>
        <source>the combined-slip coefficients are a typical tyre&apos;s</source>
        <translation>복합 슬립 계수는 일반적인 타이어의 값입니다</translation>
    </message>
    <message>
        <source>the network&apos;s forces in combined slip mean nothing</source>
        <translation>복합 슬립에서 신경망의 힘은 의미가 없습니다</translation>
    </message>
    <message>
        <source>one load, {:.0f} N</source>
        <translation>하중이 {:.0f} N 하나뿐입니다</translation>
    </message>
    <message>
        <source>the effect of load was not fitted, and friction is the same at every load</source>
        <translation>하중의 영향은 피팅하지 않았으며 마찰은 모든 하중에서 같습니다</translation>
    </message>
    <message>
        <source>the network&apos;s forces are in proportion to load</source>
        <translation>신경망의 힘은 하중에 비례합니다</translation>
    </message>
    <message>
        <source>one camber</source>
        <translation>캠버가 하나뿐입니다</translation>
    </message>
    <message>
        <source>camber has no effect</source>
        <translation>캠버는 영향을 주지 않습니다</translation>
    </message>
    <message>
        <source>the network ignores camber</source>
        <translation>신경망은 캠버를 무시합니다</translation>
    </message>
    <message>
        <source>The data has several pressures, which only mf tells apart. Leave out all but one&apos;s sweeps.</source>
        <translation>데이터에 공기압이 여러 가지인데, mf만 이를 구분합니다. 한 공기압의 스윕만 남기고 제외하세요.</translation>
    </message>
    <message>
        <source>The data does not determine {}.</source>
        <translation>데이터로 정해지지 않는 계수: {}.</translation>
    </message>
    <message>
        <source>The fit ended on a bound of {}.</source>
        <translation>피팅이 경계에서 끝난 계수: {}.</translation>
    </message>
    <message>
        <source>Fitting {}</source>
        <translation>{} 피팅 중</translation>
    </message>
    <message>
        <source>No whole sweep was held out, which needs two sweeps of a kind.</source>
        <translation>스윕 전체를 홀드아웃하지 못했습니다. 같은 종류의 스윕이 두 개 필요합니다.</translation>
    </message>
    <message>
        <source>The fit used {} of the {} training points, evenly spread.</source>
        <translation>학습 점 {1}개 중 고르게 뽑은 {0}개로 피팅했습니다.</translation>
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
        <source>pure slip angle</source>
        <translation>순수 슬립각</translation>
    </message>
    <message>
        <source>pure slip ratio</source>
        <translation>순수 슬립률</translation>
    </message>
    <message>
        <source>{:.1f}% in {}</source>
        <translation>{1} {0:.1f}%</translation>
    </message>
    <message>
        <source>{:.1f}% in {}, {}</source>
        <translation>{1} {0:.1f}%, {2}</translation>
    </message>
    <message>
        <source>The simulators follow it to an RMSE of {}, as shares of that load.</source>
        <translation>시뮬레이터가 이 타이어를 따르는 RMSE는 그 하중 대비 {}입니다.</translation>
    </message>
    <message>
        <source>On the {} axle: {}, at {:.0f} N a wheel. {}</source>
        <translation>{} 차축: {}, 바퀴당 {:.0f} N. {}</translation>
    </message>
    <message>
        <source>That load has changed since, so put the tyre on again.</source>
        <translation>그 뒤로 하중이 바뀌었으니 타이어를 다시 장착하세요.</translation>
    </message>
    <message>
        <source>RMSE of {} ({}): {:.1f} N</source>
        <translation>RMSE of {} ({}): {:.1f} N</translation>
    </message>
    <message>
        <source>Columns: {}.</source>
        <translation>열: {}.</translation>
    </message>
    <message>
        <source>There is no column of {}, which is taken as 0.</source>
        <translation>{} 열이 없어 0으로 간주합니다.</translation>
    </message>
    <message>
        <source>{} rows lack an input, and have no forces.</source>
        <translation>{}행은 입력이 빠져 있어 힘이 없습니다.</translation>
    </message>
    <message>
        <source>{} of {} points lie outside the {}, so their forces are extrapolated.</source>
        <translation>점 {1}개 중 {0}개가 {2} 밖에 있어 힘을 외삽했습니다.</translation>
    </message>
    <message>
        <source>network&apos;s training range</source>
        <translation>신경망의 학습 범위</translation>
    </message>
    <message>
        <source>tyre&apos;s valid range</source>
        <translation>타이어의 유효 범위</translation>
    </message>
    <message>
        <source>The network was not trained for {}, which is left empty.</source>
        <translation>신경망이 {} 힘을 학습하지 않아 비워 둡니다.</translation>
    </message>
    <message>
        <source>1 for front-wheel drive, 0 for rear-wheel drive</source>
        <translation>전륜 구동이면 1, 후륜 구동이면 0</translation>
    </message>
    <message>
        <source>0 shares drive evenly between left and right, 1 in proportion to their loads</source>
        <translation>0이면 구동력을 좌우에 똑같이, 1이면 하중에 비례해 나눕니다</translation>
    </message>
    <message>
        <source>1 if roll and pitch are logged against the horizon, 0 if against the road</source>
        <translation>롤과 피치가 수평면 기준으로 기록되면 1, 노면 기준이면 0</translation>
    </message>
    <message>
        <source>coast-down</source>
        <translation>타행 주행</translation>
    </message>
    <message>
        <source>The sheet also has the values that are assumed.</source>
        <translation>시트에는 가정값도 들어 있습니다.</translation>
    </message>
    <message>
        <source>model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>beyond 90 deg</source>
        <translation>90도 초과</translation>
    </message>
    <message>
        <source>RMSE vx [m/s]</source>
        <translation>RMSE vx [m/s]</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>가중치 수</translation>
    </message>
    <message>
        <source>ns per step</source>
        <translation>스텝당 ns</translation>
    </message>
    <message>
        <source>training [s]</source>
        <translation>학습 [s]</translation>
    </message>
    <message>
        <source>Errors are on {} data, over runs of {:g} s in steps of {} s.</source>
        <translation>오차는 {} 데이터에서 {:g} s 동안 {} s 간격으로 실행한 결과입니다.</translation>
    </message>
    <message>
        <source>Give --vehicle and --train, or name a project.</source>
        <translation>--vehicle과 --train을 지정하거나 프로젝트를 지정하세요.</translation>
    </message>
    <message>
        <source>Train white-, grey- and black-box models, and score them side by side</source>
        <translation>화이트·그레이·블랙 박스 모델을 학습하고 나란히 평가합니다</translation>
    </message>
    <message>
        <source>A project whose logs to use; its calibrated vehicle is scored too</source>
        <translation>로그를 가져올 프로젝트. 캘리브레이션된 차량도 함께 평가합니다</translation>
    </message>
    <message>
        <source>The models to train. Default: all</source>
        <translation>학습할 모델. 기본값: 전부</translation>
    </message>
    <message>
        <source>The length of the runs that are fitted and scored. Default: 2</source>
        <translation>피팅하고 평가하는 실행의 길이. 기본값: 2</translation>
    </message>
    <message>
        <source>A library of terms for the sparse regression</source>
        <translation>희소 회귀에 쓸 항 라이브러리</translation>
    </message>
    <message>
        <source>Write each model as a C++ header in this folder</source>
        <translation>각 모델을 이 폴더에 C++ 헤더로 씁니다</translation>
    </message>
    <message>
        <source>Save a project with the models</source>
        <translation>모델을 담은 프로젝트를 저장합니다</translation>
    </message>
    <message>
        <source>Print JSON in place of the table</source>
        <translation>표 대신 JSON을 출력합니다</translation>
    </message>
    <message>
        <source>{}: its steering is not {}, as that of other logs is. Map them all to the same role.</source>
        <translation>{}: 조향의 역할이 다른 로그와 달리 {}이(가) 아닙니다. 모두 같은 역할로 매핑하세요.</translation>
    </message>
    <message>
        <source>The horizon is {:g} s, but must be between {} and {} s.</source>
        <translation>예측 구간이 {:g} s인데, {} ~ {} s 범위여야 합니다.</translation>
    </message>
    <message>
        <source>There is no validation log, so {:.0f} s of the training logs were held out and scored.</source>
        <translation>검증 로그가 없어 학습 로그 중 {:.0f} s를 홀드아웃하여 평가했습니다.</translation>
    </message>
    <message>
        <source>The training logs have {:.0f} s outside masks and gaps, which is too little or too broken up for windows of {:g} s. Add a log, or shorten the horizon.</source>
        <translation>학습 로그에서 마스크와 공백을 뺀 길이가 {:.0f} s로, {:g} s 구간을 만들기에 너무 짧거나 잘게 끊겨 있습니다. 로그를 추가하거나 예측 구간을 줄이세요.</translation>
    </message>
    <message>
        <source>The validation data has no {:g} s in a row with all inputs, a speed and a yaw rate. Add a log, remove a mask or shorten the horizon.</source>
        <translation>검증 데이터에 모든 입력과 속도, 요 레이트가 {:g} s 동안 이어지는 곳이 없습니다. 로그를 추가하거나, 마스크를 지우거나, 예측 구간을 줄이세요.</translation>
    </message>
    <message>
        <source>The vehicle&apos;s motion never changes in the training logs, so there is nothing to learn. Check the roles of their channels.</source>
        <translation>학습 로그에서 차량의 운동이 전혀 변하지 않아 학습할 것이 없습니다. 채널의 역할을 확인하세요.</translation>
    </message>
    <message>
        <source>{}: these models need steering, and a yaw rate or a pose. Give its channels those roles.</source>
        <translation>{}: 이 모델들에는 조향과, 요 레이트 또는 위치·방향이 필요합니다. 채널에 해당 역할을 지정하세요.</translation>
    </message>
    <message>
        <source>Neither a throttle nor a wheel&apos;s speed was logged, so vx is imposed and not scored.</source>
        <translation>스로틀도 바퀴 속도도 기록되지 않아 vx는 실측값을 그대로 쓰고 평가하지 않습니다.</translation>
    </message>
    <message>
        <source>No vy was logged, so it is not fitted.</source>
        <translation>vy가 기록되지 않아 피팅하지 않습니다.</translation>
    </message>
    <message>
        <source>These models take the floor to be level, so its grade and bank are not used.</source>
        <translation>이 모델들은 바닥이 수평이라고 보므로 종경사와 횡경사는 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>{}: the model is driven by {}{} and {}, and this log lacks one of them. Give its channels those roles.</source>
        <translation>{}: 모델의 입력은 {}{} 및 {}인데, 이 로그에는 그중 하나가 없습니다. 채널에 해당 역할을 지정하세요.</translation>
    </message>
    <message>
        <source>its weights do not fit its network.</source>
        <translation>가중치가 신경망에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This format describes a car, and the sheet is for the {} simulator. Export it as json, csv, xlsx, mat, ssv or pdf.</source>
        <translation>이 형식은 승용차를 기술하는데, 시트는 {} 시뮬레이터용입니다. json, csv, xlsx, mat, ssv 또는 pdf로 내보내세요.</translation>
    </message>
    <message>
        <source>The sheet has no {}. Only the built-in cars&apos; tyres can be written as .tir.</source>
        <translation>시트에 {} 값이 없습니다. 내장 승용차 모델의 타이어만 .tir로 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a simulator. Choose auto, {}, {}, kinematic or newton-euler.</source>
        <translation>&quot;{}&quot;은(는) 시뮬레이터가 아닙니다. auto, {}, {}, kinematic, newton-euler 중에서 고르세요.</translation>
    </message>
    <message>
        <source>From the steered to the fixed axle</source>
        <translation>조향 차축에서 고정 차축까지의 거리</translation>
    </message>
    <message>
        <source>With its load</source>
        <translation>적재물을 포함한 질량</translation>
    </message>
    <message>
        <source>Along the vehicle</source>
        <translation>차량의 길이 방향 거리</translation>
    </message>
    <message>
        <source>About the centre of gravity</source>
        <translation>무게중심에 대한 관성 모멘트</translation>
    </message>
    <message>
        <source>Front cornering stiffness</source>
        <translation>앞 코너링 강성</translation>
    </message>
    <message>
        <source>The axle&apos;s side force per slip angle</source>
        <translation>슬립각당 차축의 횡력</translation>
    </message>
    <message>
        <source>Rear cornering stiffness</source>
        <translation>뒤 코너링 강성</translation>
    </message>
    <message>
        <source>Front side force limit</source>
        <translation>앞 횡력 한계</translation>
    </message>
    <message>
        <source>Where the axle&apos;s side force stops rising</source>
        <translation>차축의 횡력이 더 늘지 않는 값</translation>
    </message>
    <message>
        <source>Rear side force limit</source>
        <translation>뒤 횡력 한계</translation>
    </message>
    <message>
        <source>Creep speed</source>
        <translation>크리프 속도</translation>
    </message>
    <message>
        <source>Added to the rolling speed in a slip angle</source>
        <translation>슬립각을 계산할 때 구름 속도에 더하는 값</translation>
    </message>
    <message>
        <source>The wheel&apos;s angle over the logged one</source>
        <translation>실제 바퀴 각도 / 기록된 각도</translation>
    </message>
    <message>
        <source>The wheel&apos;s angle when zero is logged</source>
        <translation>0이 기록될 때의 바퀴 각도</translation>
    </message>
    <message>
        <source>The steering actuator&apos;s time constant</source>
        <translation>조향 액추에이터의 시정수</translation>
    </message>
    <message>
        <source>Front share of the drive</source>
        <translation>구동력의 앞 분담률</translation>
    </message>
    <message>
        <source>1 if the steered wheel is driven, 0 if the fixed axle is</source>
        <translation>조향 바퀴가 구동되면 1, 고정 차축이 구동되면 0</translation>
    </message>
    <message>
        <source>Wheel speed gain</source>
        <translation>바퀴 속도 게인</translation>
    </message>
    <message>
        <source>The true rolling speed over the logged one, as from a worn wheel</source>
        <translation>실제 구름 속도 / 기록된 속도 (바퀴 마모 등)</translation>
    </message>
    <message>
        <source>Drive lag</source>
        <translation>구동 1차 지연</translation>
    </message>
    <message>
        <source>The drive&apos;s time constant</source>
        <translation>구동계의 시정수</translation>
    </message>
    <message>
        <source>Free speed</source>
        <translation>무부하 속도</translation>
    </message>
    <message>
        <source>Where the drive force ends at full throttle</source>
        <translation>최대 스로틀에서 구동력이 0이 되는 속도</translation>
    </message>
    <message>
        <source>Drive force per speed</source>
        <translation>속도당 구동력</translation>
    </message>
    <message>
        <source>Per m/s by which the wheel is slower than it is asked to be</source>
        <translation>바퀴가 요구 속도보다 1 m/s 느릴 때마다의 구동력</translation>
    </message>
    <message>
        <source>Drive force limit</source>
        <translation>구동력 한계</translation>
    </message>
    <message>
        <source>The most that the driven wheel pushes</source>
        <translation>구동 바퀴가 내는 최대 힘</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>선형 저항</translation>
    </message>
    <message>
        <source>Force per speed</source>
        <translation>속도당 힘</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>2차 저항</translation>
    </message>
    <message>
        <source>Force per squared speed; negative where drag levels off</source>
        <translation>속도의 제곱당 힘. 저항이 포화되면 음수</translation>
    </message>
    <message>
        <source>Brake force per speed</source>
        <translation>속도당 제동력</translation>
    </message>
    <message>
        <source>Near rest, for each unit of the brake input</source>
        <translation>정지 부근에서 브레이크 입력 1단위당 값</translation>
    </message>
    <message>
        <source>At speed, for each unit of the brake input</source>
        <translation>주행 중 브레이크 입력 1단위당 값</translation>
    </message>
    <message>
        <source>Brake force limit</source>
        <translation>제동력 한계</translation>
    </message>
    <message>
        <source>The most that the brakes hold</source>
        <translation>브레이크가 내는 최대 힘</translation>
    </message>
    <message>
        <source>Sensor ahead of the rear axle</source>
        <translation>센서 위치, 뒤차축 앞쪽</translation>
    </message>
    <message>
        <source>The point whose motion is logged</source>
        <translation>운동이 기록되는 점</translation>
    </message>
    <message>
        <source>Sensor left of the centre line</source>
        <translation>센서 위치, 중심선 왼쪽</translation>
    </message>
    <message>
        <source>Positive if the sensor points to the left</source>
        <translation>센서가 왼쪽을 향하면 양수</translation>
    </message>
    <message>
        <source>Negative if the steering is logged late</source>
        <translation>조향이 늦게 기록되었으면 음수</translation>
    </message>
    <message>
        <source>Drive delay</source>
        <translation>구동 시간 지연</translation>
    </message>
    <message>
        <source>Negative if the pedals or the wheel&apos;s speed are logged late</source>
        <translation>페달이나 바퀴 속도가 늦게 기록되었으면 음수</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>상수</translation>
    </message>
    <message>
        <source>the front wheel&apos;s rolling speed</source>
        <translation>앞바퀴의 구름 속도</translation>
    </message>
    <message>
        <source>the front slip</source>
        <translation>앞 슬립</translation>
    </message>
    <message>
        <source>the rear slip</source>
        <translation>뒤 슬립</translation>
    </message>
    <message>
        <source>the forward speed</source>
        <translation>전진 속도</translation>
    </message>
    <message>
        <source>the sideways speed</source>
        <translation>횡속도</translation>
    </message>
    <message>
        <source>the yaw rate</source>
        <translation>요 레이트</translation>
    </message>
    <message>
        <source>the size of Vf</source>
        <translation>Vf의 크기</translation>
    </message>
    <message>
        <source>the size of Af</source>
        <translation>Af의 크기</translation>
    </message>
    <message>
        <source>the size of Ar</source>
        <translation>Ar의 크기</translation>
    </message>
    <message>
        <source>the sign of Vf, rounded off near rest</source>
        <translation>Vf의 부호 (정지 부근에서 완만하게 처리)</translation>
    </message>
    <message>
        <source>Af, levelling off where the front tyre does</source>
        <translation>앞 타이어와 같은 곳에서 포화되는 Af</translation>
    </message>
    <message>
        <source>Ar, levelling off where the rear tyre does</source>
        <translation>뒤 타이어와 같은 곳에서 포화되는 Ar</translation>
    </message>
    <message>
        <source>1 / (|Vf| + creep speed)</source>
        <translation>1 / (|Vf| + 크리프 속도)</translation>
    </message>
    <message>
        <source>1 / (|vx| + creep speed)</source>
        <translation>1 / (|vx| + 크리프 속도)</translation>
    </message>
    <message>
        <source>the steered wheel&apos;s angle</source>
        <translation>조향 바퀴의 각도</translation>
    </message>
    <message>
        <source>its sine</source>
        <translation>그 사인</translation>
    </message>
    <message>
        <source>its cosine</source>
        <translation>그 코사인</translation>
    </message>
    <message>
        <source>its rate</source>
        <translation>그 변화율</translation>
    </message>
    <message>
        <source>the throttle, or the driven wheel&apos;s logged speed</source>
        <translation>스로틀, 또는 구동 바퀴의 기록된 속도</translation>
    </message>
    <message>
        <source>the brake input</source>
        <translation>브레이크 입력</translation>
    </message>
    <message>
        <source>drive, brake and drag per mass; or how far the driven wheel is below its logged speed</source>
        <translation>질량당 구동력·제동력·저항, 또는 구동 바퀴가 기록된 속도에 못 미치는 정도</translation>
    </message>
    <message>
        <source>Line {} of the terms: &quot;{}&quot; is not a signal. Join these with * and ^: {}.</source>
        <translation>항 목록의 {}행: &quot;{}&quot;은(는) 신호가 아닙니다. 다음을 *와 ^로 조합하세요: {}.</translation>
    </message>
    <message>
        <source>Line {} of the terms: the powers in &quot;{}&quot; must be whole numbers from 1 that add up to {} at most.</source>
        <translation>항 목록의 {}행: &quot;{}&quot;의 지수는 1 이상의 정수이고 합이 {} 이하여야 합니다.</translation>
    </message>
    <message>
        <source>Line {} of the terms must begin with Vf&apos;:, Af&apos;: or Ar&apos;:.</source>
        <translation>항 목록의 {}행은 Vf&apos;:, Af&apos;:, Ar&apos;: 중 하나로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>Line {} of the terms: the limit is {} terms. Remove some.</source>
        <translation>항 목록의 {}행: 항은 {}개까지입니다. 일부를 지우세요.</translation>
    </message>
    <message>
        <source>The library has no terms. Write lines such as: Vf&apos;: push, Vf*|Vf|</source>
        <translation>라이브러리에 항이 없습니다. 다음과 같은 행을 쓰세요: Vf&apos;: push, Vf*|Vf|</translation>
    </message>
    <message>
        <source>{}, on the {} simulator. Its time is for {} s of one run alone.</source>
        <translation>{}, {} 시뮬레이터. 시간은 단독 실행 {} s 기준입니다.</translation>
    </message>
    <message>
        <source>It was fitted on the data that is scored here, so its errors are not held out.</source>
        <translation>여기서 평가하는 데이터로 피팅했으므로 오차는 홀드아웃 결과가 아닙니다.</translation>
    </message>
    <message>
        <source>{} cannot be scored here. {}</source>
        <translation>{}: 여기서는 평가할 수 없습니다. {}</translation>
    </message>
    <message>
        <source>It diverges in long runs on the training logs. Trust it only over the horizon.</source>
        <translation>학습 로그에서 길게 실행하면 발산합니다. 예측 구간 안에서만 믿으세요.</translation>
    </message>
    <message>
        <source>Rejected: every set of terms from this library diverged when it was rolled out, or was empty. Remove high powers, and give each equation a term that damps it.</source>
        <translation>기각: 이 라이브러리의 모든 항 조합이 실행 중 발산했거나 비어 있었습니다. 높은 차수를 지우고, 각 방정식에 감쇠 항을 넣으세요.</translation>
    </message>
    <message>
        <source>A threshold of {:g}, chosen within the training logs, kept {} of {} terms. Of {} sets of terms, {} diverged and were rejected.</source>
        <translation>학습 로그 안에서 고른 임계값 {0:g}에서 항 {2}개 중 {1}개가 남았습니다. 항 조합 {3}개 중 {4}개는 발산하여 기각했습니다.</translation>
    </message>
    <message>
        <source>Rejected, because k-sindy was.</source>
        <translation>k-sindy가 기각되어 함께 기각했습니다.</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>로그 읽는 중</translation>
    </message>
    <message>
        <source>Training {}</source>
        <translation>{} 학습 중</translation>
    </message>
    <message>
        <source>This build of TwinTrack lacks {}.</source>
        <translation>이 TwinTrack 빌드에는 {} 파일이 없습니다.</translation>
    </message>
    <message>
        <source>{} has no model to export. Choose one that was trained and not rejected.</source>
        <translation>{}에는 내보낼 모델이 없습니다. 학습되었고 기각되지 않은 모델을 고르세요.</translation>
    </message>
    <message>
        <source>{} fit</source>
        <translation>{} 피팅</translation>
    </message>
    <message>
        <source>This is the vehicle after the step &quot;{}&quot;, not the result. Its parameters were not assessed.</source>
        <translation>&quot;{}&quot; 단계 직후의 차량이며 최종 결과가 아닙니다. 파라미터는 평가하지 않았습니다.</translation>
    </message>
    <message>
        <source>Refit on all data</source>
        <translation>전체 데이터로 재피팅</translation>
    </message>
    <message>
        <source>A planar model is fitted by least squares on the simulator itself, so the method in the settings does not apply.</source>
        <translation>평면 모델은 시뮬레이터 자체에 최소제곱으로 피팅하므로 설정의 방법은 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>The steering or the pace is beyond a car model, so two planar models were fitted. In training, newton-euler has {:.0f}% of the error of kinematic, so {} was chosen.</source>
        <translation>조향각이나 속도가 승용차 모델의 범위를 벗어나 평면 모델 두 개를 피팅했습니다. 학습에서 newton-euler의 오차가 kinematic의 {:.0f}%여서 {} 모델을 골랐습니다.</translation>
    </message>
    <message>
        <source>Motion alone fixes only force per mass. No mass was given, so it is assumed, and so is the scale of every force and inertia.</source>
        <translation>운동만으로는 질량당 힘만 정해집니다. 질량이 입력되지 않아 가정했으며, 모든 힘과 관성의 크기도 그에 따른 가정값입니다.</translation>
    </message>
    <message>
        <source>The sheet&apos;s {} is {:g}, but must be above zero.</source>
        <translation>시트의 {} 값이 {:g}인데, 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>The sheet&apos;s {} is {:g}, but must be zero or more.</source>
        <translation>시트의 {} 값이 {:g}인데, 0 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The vehicle&apos;s motion never changes in the validation data, so no error can be normalised. Validate on a log in which it drives.</source>
        <translation>검증 데이터에서 차량의 운동이 전혀 변하지 않아 오차를 정규화할 수 없습니다. 주행이 담긴 로그로 검증하세요.</translation>
    </message>
    <message>
        <source>Errors are sorted by the hand wheel&apos;s angle over {:g}.</source>
        <translation>오차는 스티어링 휠 각도를 조향비({:g})로 나눈 값에 따라 분류했습니다.</translation>
    </message>
    <message>
        <source>Rejected: it diverged within the horizon.</source>
        <translation>기각: 예측 구간 안에서 발산했습니다.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>given</source>
        <translation>입력값</translation>
    </message>
    <message>
        <source>identified</source>
        <translation>식별됨</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>약함</translation>
    </message>
    <message>
        <source>at_bound</source>
        <translation>경계값</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>가정값</translation>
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
        <source>held_out</source>
        <translation>홀드아웃</translation>
    </message>
    <message>
        <source>--runs, --parallel and --forget-runs are for an external simulator. Name its file with --simulator.</source>
        <translation>--runs, --parallel, --forget-runs는 외부 시뮬레이터용입니다. --simulator로 그 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>--simulator: &quot;{}&quot; is no file, nor one of: auto, full, single-track, kinematic, newton-euler.</source>
        <translation>--simulator: &quot;{}&quot;은(는) 파일이 아니며, auto, full, single-track, kinematic, newton-euler 중 하나도 아닙니다.</translation>
    </message>
    <message>
        <source>The simulator made {} runs.</source>
        <translation>시뮬레이터를 {}회 실행했습니다.</translation>
    </message>
    <message>
        <source>auto, full, single-track, kinematic, newton-euler, or the file of an external one. Default: auto</source>
        <translation>auto, full, single-track, kinematic, newton-euler 또는 외부 시뮬레이터의 파일. 기본값: auto</translation>
    </message>
    <message>
        <source>The budget of an external simulator&apos;s runs. Default: 20</source>
        <translation>외부 시뮬레이터의 실행 횟수 한도. 기본값: 20</translation>
    </message>
    <message>
        <source>How many of its processes may run at a time. Default: 1</source>
        <translation>동시에 실행할 프로세스 수. 기본값: 1</translation>
    </message>
    <message>
        <source>Make its runs again, and use none that the project has kept</source>
        <translation>프로젝트에 보관된 실행 결과를 쓰지 않고 다시 실행합니다</translation>
    </message>
    <message>
        <source>{}: this sheet is for your own simulator, and a sheet never starts a program by itself. Name the simulator&apos;s file with --simulator.</source>
        <translation>{}: 사용자 시뮬레이터용 시트이며, 시트는 스스로 프로그램을 실행하지 않습니다. --simulator로 시뮬레이터 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>The file of the external simulator that the sheet is for</source>
        <translation>시트가 대상으로 하는 외부 시뮬레이터의 파일</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is in the table already.</source>
        <translation>&quot;{}&quot;은(는) 이미 표에 있습니다.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number.</source>
        <translation>&quot;{}&quot;은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>The FMU&apos;s library cannot be loaded: {}</source>
        <translation>FMU의 라이브러리를 불러올 수 없습니다: {}</translation>
    </message>
    <message>
        <source>The FMU could not be instantiated.</source>
        <translation>FMU의 인스턴스를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The FMU&apos;s library lacks fmi{}{}.</source>
        <translation>FMU의 라이브러리에 fmi{}{} 함수가 없습니다.</translation>
    </message>
    <message>
        <source>The FMU&apos;s fmi{}{} gave status {}.</source>
        <translation>FMU의 fmi{}{} 함수가 상태 {}을(를) 반환했습니다.</translation>
    </message>
    <message>
        <source>The FMU ended the simulation at {:.4g} s.</source>
        <translation>FMU가 {:.4g} s에 시뮬레이션을 끝냈습니다.</translation>
    </message>
    <message>
        <source>{} is to take {}, which this log does not give.</source>
        <translation>{}에는 {} 값이 필요한데, 이 로그에는 없습니다.</translation>
    </message>
    <message>
        <source>{}: it cannot be written.</source>
        <translation>{}: 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This needs a built-in car, and the sheet is for your own simulator. Calibrate a built-in one for it.</source>
        <translation>내장 차량 모델이 필요한데, 시트는 사용자 시뮬레이터용입니다. 내장 모델로 캘리브레이션하세요.</translation>
    </message>
    <message>
        <source>{}: the simulator&apos;s folder is not there. Open its file again.</source>
        <translation>{}: 시뮬레이터의 폴더가 없습니다. 시뮬레이터 파일을 다시 여세요.</translation>
    </message>
    <message>
        <source>{}: the simulator&apos;s files cannot be written there. Give another work_folder.</source>
        <translation>{}: 이 위치에 시뮬레이터의 파일을 쓸 수 없습니다. 다른 work_folder를 지정하세요.</translation>
    </message>
    <message>
        <source>it wrote no output file.</source>
        <translation>출력 파일을 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>{} It printed:
{}</source>
        <translation>{} 출력 내용:
{}</translation>
    </message>
    <message>
        <source>{}: it is missing, or is not the zip archive that an FMU is.</source>
        <translation>{}: 파일이 없거나 FMU 형식의 zip 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>{}: it unpacks to more than the limit of 4 GB, or 256 MB for its description.</source>
        <translation>{}: 압축을 풀면 한도(전체 4 GB, 설명 파일 256 MB)를 넘습니다.</translation>
    </message>
    <message>
        <source>{}: its {} is missing or damaged. Export the FMU again.</source>
        <translation>{}: {}이(가) 없거나 손상되었습니다. FMU를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>The FMU has no scalar number named &quot;{}&quot;. Check its spelling.</source>
        <translation>FMU에 이름이 &quot;{}&quot;인 스칼라 숫자 변수가 없습니다. 철자를 확인하세요.</translation>
    </message>
    <message>
        <source>{}: its modelDescription.xml is not valid XML: {}.</source>
        <translation>{}: modelDescription.xml이 올바른 XML이 아닙니다: {}.</translation>
    </message>
    <message>
        <source>{}: export it for co-simulation, in FMI 2 or 3.</source>
        <translation>{}: FMI 2 또는 3의 co-simulation용으로 내보내세요.</translation>
    </message>
    <message>
        <source>{}: it lacks {}. Export it with a binary for Linux.</source>
        <translation>{}: {} 파일이 없습니다. Linux용 바이너리를 포함해 내보내세요.</translation>
    </message>
    <message>
        <source>{}: its entry &quot;{}&quot; would unpack outside its folder, so it is not run.</source>
        <translation>{}: 항목 &quot;{}&quot;이(가) 폴더 밖에 풀리게 되어 있어 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not a unit of {}. Give it one of: {}.</source>
        <translation>{}: &quot;{}&quot;은(는) {}의 단위가 아닙니다. 다음 중 하나를 지정하세요: {}.</translation>
    </message>
    <message>
        <source>{}: the FMU computes it, so it cannot be set as a parameter.</source>
        <translation>{}: FMU가 계산하는 값이므로 파라미터로 설정할 수 없습니다.</translation>
    </message>
    <message>
        <source>{}: the FMU computes it, so it cannot take the input {}.</source>
        <translation>{}: FMU가 계산하는 값이므로 입력 {}을(를) 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>{} cannot be started in {}: {}.</source>
        <translation>{1}에서 {0}을(를) 시작할 수 없습니다: {2}.</translation>
    </message>
    <message>
        <source>it took longer than its time-out of {:g} s, and was ended.</source>
        <translation>제한 시간 {:g} s를 넘겨 종료했습니다.</translation>
    </message>
    <message>
        <source>its program could not be started.</source>
        <translation>프로그램을 시작할 수 없었습니다.</translation>
    </message>
    <message>
        <source>it crashed: {}.</source>
        <translation>비정상 종료되었습니다: {}.</translation>
    </message>
    <message>
        <source>it ended with status {}.</source>
        <translation>종료 코드가 {}입니다.</translation>
    </message>
    <message>
        <source>{} needs a header such as: time [s],vx [m/s],vy [m/s],yaw_rate [rad/s]</source>
        <translation>{}에는 다음과 같은 헤더가 필요합니다: time [s],vx [m/s],vy [m/s],yaw_rate [rad/s]</translation>
    </message>
    <message>
        <source>its motion ends at {:.4g} s, and should reach from 0 to {:.4g} s.</source>
        <translation>운동이 {:.4g} s에서 끝나는데, 0부터 {:.4g} s까지 이어져야 합니다.</translation>
    </message>
    <message>
        <source>its {} is {:g} at {:.4g} s.</source>
        <translation>{2:.4g} s에서 {0} 값이 {1:g}입니다.</translation>
    </message>
    <message>
        <source>it must be an object with the fields {}.</source>
        <translation>다음 필드가 있는 객체여야 합니다: {}.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known field. Use {}.</source>
        <translation>&quot;{}&quot;은(는) 알 수 없는 필드입니다. 다음을 쓰세요: {}.</translation>
    </message>
    <message>
        <source>{} must be a whole number, without quotes.</source>
        <translation>{} 값은 따옴표 없는 정수여야 합니다.</translation>
    </message>
    <message>
        <source>{} must be given as a number, without quotes.</source>
        <translation>{} 값은 따옴표 없는 숫자로 지정해야 합니다.</translation>
    </message>
    <message>
        <source>{} must be an object, with an entry for each name.</source>
        <translation>{} 값은 이름마다 항목이 하나씩 있는 객체여야 합니다.</translation>
    </message>
    <message>
        <source>{} is {:g}, but must be between {:g} and {:g}.</source>
        <translation>{} 값이 {:g}인데, {:g} ~ {:g} 범위여야 합니다.</translation>
    </message>
    <message>
        <source>Give either a command or an FMU.</source>
        <translation>명령과 FMU 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>The command lacks {}, which stands for that file&apos;s path.</source>
        <translation>명령에 해당 파일의 경로를 뜻하는 {} 자리가 없습니다.</translation>
    </message>
    <message>
        <source>None of the FMU&apos;s variables has a role. Map its inputs and outputs.</source>
        <translation>역할이 지정된 FMU 변수가 없습니다. 입력과 출력을 매핑하세요.</translation>
    </message>
    <message>
        <source>Each parameter needs a name of its own, and &quot;{}&quot; is none.</source>
        <translation>파라미터마다 고유한 이름이 필요한데, &quot;{}&quot;은(는) 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>{}: its start, {:g}, must lie between its min, {:g}, and its max, {:g}.</source>
        <translation>{}: start({:g})는 min({:g})과 max({:g}) 사이에 있어야 합니다.</translation>
    </message>
    <message>
        <source>command runs without a shell, so write it as a list of words, such as [&quot;python3&quot;, &quot;car.py&quot;].</source>
        <translation>command는 셸 없이 실행되므로 [&quot;python3&quot;, &quot;car.py&quot;]처럼 단어 목록으로 쓰세요.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Simulator runs</source>
        <translation>시뮬레이터 실행</translation>
    </message>
    <message>
        <source>No external simulator is set up. Set one up, or choose a built-in one.</source>
        <translation>설정된 외부 시뮬레이터가 없습니다. 하나를 설정하거나 내장 시뮬레이터를 고르세요.</translation>
    </message>
    <message>
        <source>This project is calibrated by running &quot;{}&quot;, and a project never starts a program by itself. Name the simulator&apos;s file with --simulator.</source>
        <translation>이 프로젝트는 &quot;{}&quot;을(를) 실행하여 캘리브레이션하며, 프로젝트는 스스로 프로그램을 실행하지 않습니다. --simulator로 시뮬레이터 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>A budget of {} runs is too small: the start, a probe of each parameter without a like, and one step take {}. Raise it, or say what the parameters act like.</source>
        <translation>실행 한도 {}회는 너무 적습니다. 시작, like가 없는 각 파라미터의 탐색, 한 스텝에 {}회가 필요합니다. 한도를 늘리거나 파라미터가 무엇처럼 작용하는지 지정하세요.</translation>
    </message>
    <message>
        <source>The simulator does not run at its start values or near them. {}</source>
        <translation>시뮬레이터가 시작값이나 그 근처에서 실행되지 않습니다. {}</translation>
    </message>
    <message>
        <source>The simulator gives no {}, so it is not fitted.</source>
        <translation>시뮬레이터가 {} 값을 출력하지 않아 피팅하지 않습니다.</translation>
    </message>
    <message>
        <source>The simulator&apos;s output lacks {}, which the logs are compared by. Have it write that column.</source>
        <translation>로그와 비교하는 데 쓰는 {} 열이 시뮬레이터의 출력에 없습니다. 그 열을 출력하게 하세요.</translation>
    </message>
    <message>
        <source>{} is not scored, as the simulator failed on it.</source>
        <translation>{}에서는 시뮬레이터가 실패하여 평가하지 않았습니다.</translation>
    </message>
    <message>
        <source>{} of the {} runs were kept from before, and were not made again. If the simulator has changed in a file that its setup does not name, forget the kept runs.</source>
        <translation>실행 {1}회 중 {0}회는 보관된 결과를 사용하고 다시 실행하지 않았습니다. 설정에 없는 파일에서 시뮬레이터가 바뀌었다면 보관된 실행을 지우세요.</translation>
    </message>
    <message>
        <source>This is not the result of a finished calibration. Its parameters were not assessed.</source>
        <translation>끝까지 마친 캘리브레이션의 결과가 아닙니다. 파라미터는 평가하지 않았습니다.</translation>
    </message>
    <message>
        <source>The budget of {} runs ended the fit. With a larger one it goes on from the kept runs.</source>
        <translation>실행 한도 {}회에 도달해 피팅을 끝냈습니다. 한도를 늘리면 보관된 실행에서 이어 갑니다.</translation>
    </message>
    <message>
        <source>There is no validation log, and the simulator&apos;s runs are too few to hold any driving out. All scores are on training data.</source>
        <translation>검증 로그가 없고, 시뮬레이터 실행 횟수가 적어 홀드아웃할 수 없습니다. 모든 점수는 학습 데이터 기준입니다.</translation>
    </message>
    <message>
        <source>Your simulator has not driven this log, as it is now, with these values. Train again to have it do so.</source>
        <translation>사용자 시뮬레이터가 현재 상태의 이 로그를 이 값으로 주행한 적이 없습니다. 다시 학습하면 주행합니다.</translation>
    </message>
    <message>
        <source>A simulator runs in the folder of its file, so save it in {}.</source>
        <translation>시뮬레이터는 그 파일이 있는 폴더에서 실행되므로 {}에 저장하세요.</translation>
    </message>
    <message>
        <source>{}: it cannot act like &quot;{}&quot;. Use mass, lf, yaw_inertia, cornering_stiffness_front, cornering_stiffness_rear, friction, drive_force, brake_force, drag or a parameter of the single-track model, or leave it out.</source>
        <translation>{}: &quot;{}&quot;처럼 작용한다고 지정할 수 없습니다. mass, lf, yaw_inertia, cornering_stiffness_front, cornering_stiffness_rear, friction, drive_force, brake_force, drag 또는 싱글트랙 모델의 파라미터를 쓰거나 생략하세요.</translation>
    </message>
    <message>
        <source>A parameter of your simulator</source>
        <translation>사용자 시뮬레이터의 파라미터</translation>
    </message>
    <message>
        <source>A parameter of your simulator that acts like {}</source>
        <translation>{}처럼 작용하는 사용자 시뮬레이터의 파라미터</translation>
    </message>
    <message>
        <source>This sheet is for the built-in simulator &quot;{}&quot;. Leave out --simulator.</source>
        <translation>이 시트는 내장 시뮬레이터 &quot;{}&quot;용입니다. --simulator를 빼세요.</translation>
    </message>
    <message>
        <source>The sheet and the simulator&apos;s file list different parameters. Name the file that the sheet was calibrated with.</source>
        <translation>시트와 시뮬레이터 파일의 파라미터가 서로 다릅니다. 시트를 캘리브레이션할 때 쓴 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>Motion fixes only force per mass. With no mass given and no drive torque to weigh the vehicle by, the mass is assumed, and so is the scale of every force and inertia.</source>
        <translation>운동만으로는 질량당 힘만 정해집니다. 질량이 입력되지 않았고 차량의 무게를 가늠할 구동 토크도 없어 질량을 가정했으며, 모든 힘과 관성의 크기도 그에 따른 가정값입니다.</translation>
    </message>
    <message>
        <source>No engine speed was logged, so one gear ratio is assumed. The forces at the road do not depend on it, but the scale of the engine&apos;s speeds and torques and of the other ratios does.</source>
        <translation>엔진 속도가 기록되지 않아 기어비 하나를 가정했습니다. 노면에서의 힘은 이와 무관하지만, 엔진 속도와 토크, 나머지 기어비의 크기는 이 가정에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Run {} of the simulator failed: {}</source>
        <translation>시뮬레이터의 {}번째 실행이 실패했습니다: {}</translation>
    </message>
    <message>
        <source>The number of parameters</source>
        <translation>파라미터 개수</translation>
    </message>
    <message>
        <source>Single-track fit</source>
        <translation>싱글트랙 피팅</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>정밀화</translation>
    </message>
    <message>
        <source>Scores and intervals</source>
        <translation>점수와 구간 계산</translation>
    </message>
    <message>
        <source>On simulated drives of {} vehicle types that it had not seen, it rebuilds roll and pitch within {:.1f}%.</source>
        <translation>학습에 쓰지 않은 차종 {}가지의 시뮬레이션 주행에서 롤과 피치를 {:.1f}% 이내로 재현합니다.</translation>
    </message>
    <message>
        <source>Of the simulated {} it finds the axle stiffnesses to {:+.1f}% and {:+.1f}% and the yaw inertia to {:+.1f}%. Held out, its roll and pitch errors are {:.2f} and {:.2f} of holding them.</source>
        <translation>시뮬레이션 {}에서 차축 강성을 {:+.1f}%와 {:+.1f}%, 요 관성을 {:+.1f}%의 오차로 찾습니다. 홀드아웃에서 롤과 피치 오차는 유지 대비 {:.2f}, {:.2f}입니다.</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>사전 학습</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>베이스라인</translation>
    </message>
    <message>
        <source>Tailoring</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Of {} training windows, {} spread evenly were fitted.</source>
        <translation>학습 구간 {}개 중 고르게 뽑은 {}개로 피팅했습니다.</translation>
    </message>
    <message>
        <source>There is no validation log, so {:.0f} s of the training logs were held out and scored. The sheet was then refitted on all {:.0f} s.</source>
        <translation>검증 로그가 없어 학습 로그 중 {:.0f} s를 홀드아웃하여 평가했습니다. 그런 다음 전체 {:.0f} s로 시트를 다시 피팅했습니다.</translation>
    </message>
    <message>
        <source>There is no validation log, and under a minute of driving is too little to hold any out. All scores are on training data.</source>
        <translation>검증 로그가 없고, 주행이 1분 미만이어서 홀드아웃할 수 없습니다. 모든 점수는 학습 데이터 기준입니다.</translation>
    </message>
    <message>
        <source>external</source>
        <translation>외부</translation>
    </message>
    <message>
        <source>Run {} of at most {}: the best so far has {:#.3g} of the error of holding the start state.</source>
        <translation>최대 {1}회 중 {0}번째 실행: 지금까지 가장 좋은 오차는 시작 상태 유지 대비 {2:#.3g}입니다.</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>hold RMSE</source>
        <translation>유지 RMSE</translation>
    </message>
    <message>
        <source>After a change of masks, go on from the project&apos;s last run</source>
        <translation>마스크를 바꾼 뒤 프로젝트의 마지막 학습에서 이어서 피팅합니다</translation>
    </message>
    <message>
        <source>With these masks the drive torque gives another mass, so the last run cannot be refitted. Train afresh.</source>
        <translation>이 마스크에서는 구동 토크로 구한 질량이 달라져 마지막 학습을 재피팅할 수 없습니다. 처음부터 학습하세요.</translation>
    </message>
    <message>
        <source>A refit needs a run of a built-in car, and no change since then but to the masks. Train afresh.</source>
        <translation>재피팅하려면 내장 차량의 학습 결과가 있어야 하고, 그 뒤로 마스크만 바뀌었어야 합니다. 처음부터 학습하세요.</translation>
    </message>
    <message>
        <source>This is a refit. Its terms, gearbox and priors were chosen under earlier masks.</source>
        <translation>재피팅한 결과입니다. 모델 항, 변속기, 사전값은 이전 마스크에서 정한 것입니다.</translation>
    </message>
    <message>
        <source>The networks cannot be loaded ({}). Install TwinTrack again, or use the direct method.</source>
        <translation>신경망을 불러올 수 없습니다({}). TwinTrack을 다시 설치하거나 직접 최소제곱 방법을 사용하세요.</translation>
    </message>
    <message>
        <source>line {}: a channel is declared after the values. Save each measurement as a file of its own.</source>
        <translation>{}행: 값 뒤에 채널이 선언되어 있습니다. 측정마다 별도의 파일로 저장하세요.</translation>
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
    <name>twintrack::FmuSignalTable</name>
    <message>
        <source>start value</source>
        <translation>시작값</translation>
    </message>
    <message>
        <source>input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>not in the FMU</source>
        <translation>FMU에 없음</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>변수</translation>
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
        <source>Flipped</source>
        <translation>부호 반전</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>용도</translation>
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
    <message>
        <source>%1 %2</source>
        <comment>3 spikes</comment>
        <translation>%2 %1개</translation>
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
    <message>
        <source>Kinematic, any steering angle</source>
        <translation>기구학 모델 (조향각 제한 없음)</translation>
    </message>
    <message>
        <source>Newton-Euler, any steering angle</source>
        <translation>뉴턴-오일러 모델 (조향각 제한 없음)</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>사용자 시뮬레이터</translation>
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
    <name>twintrack::ModelErrorPlots</name>
    <message>
        <source>NMSE</source>
        <translation>NMSE</translation>
    </message>
    <message>
        <source>Accuracy against time</source>
        <translation>계산 시간 대비 정확도</translation>
    </message>
    <message>
        <source>time of a step</source>
        <translation>스텝당 시간</translation>
    </message>
    <message>
        <source>Error against horizon</source>
        <translation>예측 구간별 오차</translation>
    </message>
    <message>
        <source>time since the start</source>
        <translation>시작 후 시간</translation>
    </message>
    <message>
        <source>Error against steering</source>
        <translation>조향각별 오차</translation>
    </message>
    <message>
        <source>size of the steering angle</source>
        <translation>조향각의 크기</translation>
    </message>
</context>
<context>
    <name>twintrack::ModelPathPlot</name>
    <message>
        <source>Window</source>
        <translation>구간</translation>
    </message>
    <message>
        <source>ahead of the start</source>
        <translation>시작점에서 앞쪽</translation>
    </message>
    <message>
        <source>left of the start</source>
        <translation>시작점에서 왼쪽</translation>
    </message>
    <message>
        <source>real</source>
        <translation>실측</translation>
    </message>
    <message>
        <source>%1 from %2 s, steering up to %3°</source>
        <translation>%1, %2 s부터, 최대 조향각 %3°</translation>
    </message>
</context>
<context>
    <name>twintrack::ModelTable</name>
    <message>
        <source>Keeps the start state</source>
        <translation>시작 상태를 유지</translation>
    </message>
    <message>
        <source>White box: no slip</source>
        <translation>화이트 박스: 슬립 없음</translation>
    </message>
    <message>
        <source>White box: piecewise-linear tyres</source>
        <translation>화이트 박스: 구간 선형 타이어</translation>
    </message>
    <message>
        <source>White box: small angles</source>
        <translation>화이트 박스: 소각 근사</translation>
    </message>
    <message>
        <source>Black box on the velocities</source>
        <translation>속도에 대한 블랙 박스</translation>
    </message>
    <message>
        <source>Black box on the kinematic state</source>
        <translation>기구학 상태에 대한 블랙 박스</translation>
    </message>
    <message>
        <source>Grey box: sparse terms</source>
        <translation>그레이 박스: 희소 항</translation>
    </message>
    <message>
        <source>Grey box: sparse terms and a network</source>
        <translation>그레이 박스: 희소 항과 신경망</translation>
    </message>
    <message>
        <source>The latest sheet</source>
        <translation>최근 시트</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>NMSE</source>
        <translation>NMSE</translation>
    </message>
    <message>
        <source>Beyond 90°</source>
        <translation>90° 초과</translation>
    </message>
    <message>
        <source>RMSE vx [m/s]</source>
        <translation>RMSE vx [m/s]</translation>
    </message>
    <message>
        <source>vy [m/s]</source>
        <translation>vy [m/s]</translation>
    </message>
    <message>
        <source>yaw_rate [rad/s]</source>
        <translation>yaw_rate [rad/s]</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치 수</translation>
    </message>
    <message>
        <source>Step [ns]</source>
        <translation>스텝 [ns]</translation>
    </message>
    <message>
        <source>Training [s]</source>
        <translation>학습 [s]</translation>
    </message>
</context>
<context>
    <name>twintrack::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Train ticked models</source>
        <translation>체크한 모델 학습</translation>
    </message>
    <message>
        <source>Export C++ header…</source>
        <translation>C++ 헤더 내보내기…</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>방정식</translation>
    </message>
    <message>
        <source>Change the terms</source>
        <translation>항 변경</translation>
    </message>
    <message>
        <source>The length of the runs that are fitted and scored</source>
        <translation>피팅하고 평가하는 실행의 길이</translation>
    </message>
    <message>
        <source>Change the horizon</source>
        <translation>예측 구간 변경</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>예측 구간</translation>
    </message>
    <message>
        <source>Compare models for a controller</source>
        <translation>제어기에 쓸 모델을 비교하세요</translation>
    </message>
    <message>
        <source>Seven models, from kinematics to neural networks, are trained on the same logs and scored for accuracy and speed.
They suit cars, and vehicles that steer to 90° and beyond.</source>
        <translation>기구학 모델부터 신경망까지 일곱 모델을 같은 로그로 학습하고 정확도와 속도를 평가합니다.
승용차는 물론, 90° 이상 조향하는 차량에도 맞습니다.</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>로그 추가…</translation>
    </message>
    <message>
        <source>Try a simulated bumper car</source>
        <translation>시뮬레이션 범퍼카로 해 보기</translation>
    </message>
    <message>
        <source>This page needs the vehicle&apos;s wheelbase</source>
        <translation>이 페이지에는 차량의 축거가 필요합니다</translation>
    </message>
    <message>
        <source>Enter it on the Train page, with the driven axle if you know it.</source>
        <translation>학습 페이지에서 입력하세요. 구동 차축을 알면 함께 입력하세요.</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>학습으로 이동</translation>
    </message>
    <message>
        <source>NMSE is squared error over variance, averaged over the velocities.</source>
        <translation>NMSE는 제곱 오차를 분산으로 나누어 속도 성분에 걸쳐 평균한 값입니다.</translation>
    </message>
    <message>
        <source>Not trained yet.</source>
        <translation>아직 학습하지 않았습니다.</translation>
    </message>
    <message>
        <source>The logs, masks, vehicle or settings have changed since these were trained.</source>
        <translation>이 모델들을 학습한 뒤 로그, 마스크, 차량 또는 설정이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Errors are on validation data, over runs of %1 s.</source>
        <translation>오차는 검증 데이터에서 %1 s 동안 실행한 결과입니다.</translation>
    </message>
    <message>
        <source>Errors are on held-out stretches, over runs of %1 s.</source>
        <translation>오차는 홀드아웃 구간에서 %1 s 동안 실행한 결과입니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Opening the demo</source>
        <translation>데모 여는 중</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>데모 열기</translation>
    </message>
    <message>
        <source>Training models</source>
        <translation>모델 학습 중</translation>
    </message>
    <message>
        <source>Train models</source>
        <translation>모델 학습</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 내보내기</translation>
    </message>
    <message>
        <source>C++ header (*.h *.hpp)</source>
        <translation>C++ 헤더 (*.h *.hpp)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>저장됨: %1</translation>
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
    <message>
        <source>Pedals in the training logs; what is blank was never driven</source>
        <translation>학습 로그의 페달 (빈 곳은 주행하지 않은 영역)</translation>
    </message>
    <message>
        <source>The standard manoeuvres are for cars, and this vehicle is not one</source>
        <translation>표준 주행 시험은 승용차용인데, 이 차량은 승용차가 아닙니다</translation>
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
    <name>twintrack::RefitButton</name>
    <message>
        <source>Refit</source>
        <translation>재피팅</translation>
    </message>
    <message>
        <source>Fit the last run again under the present masks, and compare (F6)</source>
        <translation>현재 마스크로 마지막 학습을 재피팅하고 비교합니다 (F6)</translation>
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
    <name>twintrack::SetupForm</name>
    <message>
        <source>Run without a shell. {parameters}, {inputs} and {outputs} stand for the paths of those files.</source>
        <translation>셸 없이 실행됩니다. {parameters}, {inputs}, {outputs}는 각 파일의 경로로 바뀝니다.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>정지 상태</translation>
    </message>
    <message>
        <source>A speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>A whole state</source>
        <translation>전체 상태</translation>
    </message>
    <message>
        <source>One that starts from rest is given a straight run-up to a log that begins in motion</source>
        <translation>정지 상태에서 시작하는 시뮬레이터에는, 주행 중에 시작하는 로그 앞에 직선 가속 구간을 붙입니다</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Each restart from the measured motion is another start of the simulator</source>
        <translation>측정된 운동에서 다시 시작할 때마다 시뮬레이터를 새로 실행합니다</translation>
    </message>
    <message>
        <source>The time between the FMU&apos;s communication points</source>
        <translation>FMU의 통신 시점 사이의 시간</translation>
    </message>
    <message>
        <source>A start that takes longer is ended, and costs that run</source>
        <translation>이보다 오래 걸리면 종료하며, 그 실행은 한도에서 차감됩니다</translation>
    </message>
    <message>
        <source>One run is one set of values over all the logs</source>
        <translation>실행 1회는 값 한 세트로 모든 로그를 주행하는 것입니다</translation>
    </message>
    <message>
        <source>How many logs and probes may run at a time</source>
        <translation>동시에 실행할 수 있는 로그와 탐색의 수</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>FMU</source>
        <translation>FMU</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>시작 조건</translation>
    </message>
    <message>
        <source>Restart every</source>
        <translation>재시작 주기</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>Budget of runs</source>
        <translation>실행 횟수 한도</translation>
    </message>
    <message>
        <source>Processes at a time</source>
        <translation>동시 프로세스 수</translation>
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
    <name>twintrack::SimulatorPage</name>
    <message>
        <source>Simulator</source>
        <translation>시뮬레이터</translation>
    </message>
    <message>
        <source>Train with this simulator</source>
        <translation>이 시뮬레이터로 학습</translation>
    </message>
    <message>
        <source>Forget kept runs</source>
        <translation>보관된 실행 지우기</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>시험 실행</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Save as file…</source>
        <translation>파일로 저장…</translation>
    </message>
    <message>
        <source>A simulator file, for other projects and for the --simulator option</source>
        <translation>다른 프로젝트와 --simulator 옵션에 쓸 시뮬레이터 파일</translation>
    </message>
    <message>
        <source>Do this after changing the simulator in a file that its command does not name</source>
        <translation>명령에 나오지 않는 파일에서 시뮬레이터를 바꾼 뒤에 누르세요</translation>
    </message>
    <message>
        <source>Type a name in the last row to add a parameter, and clear one to remove it. Each that acts like nothing takes extra runs to probe.</source>
        <translation>마지막 행에 이름을 입력하면 파라미터가 추가되고, 이름을 지우면 제거됩니다. 유사 파라미터가 없는 것은 탐색에 실행이 더 듭니다.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Type a name in the last row to add a variable. Give a motion&apos;s role to a parameter of the FMU to pass the start of that motion.</source>
        <translation>마지막 행에 이름을 입력하면 변수가 추가됩니다. FMU의 파라미터에 운동의 역할을 지정하면 그 운동의 시작값이 전달됩니다.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>신호</translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation>보관된 실행 지우기</translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation>학습 설정 변경</translation>
    </message>
    <message>
        <source>Next: Train</source>
        <translation>다음: 학습</translation>
    </message>
    <message>
        <source>Calibrate your own simulator</source>
        <translation>사용자 시뮬레이터를 캘리브레이션하세요</translation>
    </message>
    <message>
        <source>TwinTrack can fit the parameters of any program that reads and writes CSV, or of an FMU, in about a dozen runs. Choose a simulator file, an FMU, a script or a program.</source>
        <translation>TwinTrack은 CSV를 읽고 쓰는 프로그램이나 FMU의 파라미터를 십여 회의 실행으로 피팅할 수 있습니다. 시뮬레이터 파일, FMU, 스크립트 또는 프로그램을 고르세요.</translation>
    </message>
    <message>
        <source>Choose a simulator…</source>
        <translation>시뮬레이터 선택…</translation>
    </message>
    <message>
        <source>A test run needs a log.</source>
        <translation>시험 실행에는 로그가 필요합니다.</translation>
    </message>
    <message>
        <source>Drives %1 at the start values.</source>
        <translation>시작값으로 %1 로그를 주행합니다.</translation>
    </message>
    <message>
        <source>Choose a simulator</source>
        <translation>시뮬레이터 선택</translation>
    </message>
    <message>
        <source>Simulators (*.json *.fmu *.py);;All files (*)</source>
        <translation>시뮬레이터 (*.json *.fmu *.py);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Reading the simulator</source>
        <translation>시뮬레이터 읽는 중</translation>
    </message>
    <message>
        <source>Save the simulator</source>
        <translation>시뮬레이터 저장</translation>
    </message>
    <message>
        <source>Simulator files (*.json)</source>
        <translation>시뮬레이터 파일 (*.json)</translation>
    </message>
    <message>
        <source>start values</source>
        <translation>시작값</translation>
    </message>
    <message>
        <source>It drove %1 in %2 s.</source>
        <translation>%1 로그를 %2초에 주행했습니다.</translation>
    </message>
</context>
<context>
    <name>twintrack::SimulatorParameterTable</name>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작값</translation>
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
        <source>Acts like</source>
        <translation>유사 파라미터</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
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
    <name>twintrack::TermEditor</name>
    <message>
        <source>Train k-sindy to see them.</source>
        <translation>k-sindy를 학습하면 표시됩니다.</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>기본값 복원</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>신호</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>의미</translation>
    </message>
    <message>
        <source>Equations found</source>
        <translation>찾은 방정식</translation>
    </message>
    <message>
        <source>Candidate terms</source>
        <translation>후보 항</translation>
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
    <message>
        <source>%1 is unfinished. Train goes on from its kept runs.</source>
        <translation>%1: 미완료입니다. 학습을 누르면 보관된 실행에서 이어 갑니다.</translation>
    </message>
    <message>
        <source>Training is under way.</source>
        <translation>학습이 진행 중입니다.</translation>
    </message>
    <message>
        <source>Refitting</source>
        <translation>재피팅 중</translation>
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
    <message>
        <source>run</source>
        <translation>실행</translation>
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
