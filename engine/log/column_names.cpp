#include "engine/log/column_names.h"

#include "engine/core/lower_case.h"
#include "engine/log/units.h"

#include <algorithm>

#include <map>
#include <vector>

namespace twintrack {
namespace {

using Words = std::vector<std::string>;

/// Each line is one word: first as the phrases below spell it, then as loggers do.
constexpr auto synonymLines = std::to_array<std::string_view>({
    "acc accel acceleration accl accelerations beschleunigung",
    "speed spd vel velocity velo speedo geschwindigkeit",
    "lat lateral quer",
    "long lon lng lgt longitudinal laengs fwd forward",
    "angle ang winkel",
    "angular",
    "rate",
    "yaw gier psi",
    "steer steering str steerg lenk",
    "wheel whl wheels",
    "hand lenkrad",
    "road tire tyre",
    "throttle thr throt gas tps",
    "accelerator accr pps app aps",
    "pedal ped pedl",
    "pos position posn ln travel",
    "brake brk bk braking brakes break bremse",
    "pressure press pres prs druck",
    "engine eng motor",
    "torque tq trq",
    "gyro gyr gyroscope",
    "slip",
    "side",
    "front",
    "rear",
    "left",
    "right",
    "fl lf",
    "fr rf",
    "rl lr",
    "rr",
    "gear gang",
    "heading head bearing course",
    "time zeit timestamp stamp timestamps",
    "drive",
    "ground",
    "roll",
    "pitch",
    "rpm",
    "force",
});

/// Words that say where a value comes from, not what it is.
constexpr std::string_view idleWords =
    " obd imu gps gnss ins can ecu vicon mocap cg cog veh vehicle car body chassis sensor meas measured act actual cmd "
    "raw filt filtered rel local odom pose twist linear field data signal value current elapsed sensors pt calc ego ";

/// Words that make a column something other than the quantity itself.
constexpr std::string_view vetoWords = " target req request requested desired ref error err std cov var rms limit max "
                                       "min quality qual valid status accuracy offset temp flag setpoint jerk lap ";

struct Phrases {
    std::optional<Role> role;
    std::string_view phrases; ///< separated by commas, the likeliest first
    NameReading::Kind kind = NameReading::Kind::Plain;
};

constexpr auto phraseTable = std::to_array<Phrases>({
    {std::nullopt, "time,t,unix time,utc time,epoch,sim time,date time,datetime,utc,secs,seconds,abs time,millis"},
    {Role::Throttle, "accelerator pedal pos,accelerator pedal,accelerator pos,acc pedal pos,acc pedal,throttle pedal,"
                     "throttle pedal pos,accelerator,acc pos,pedal pos,throttle,throttle pos"},
    {Role::Brake, "brake pedal pos,brake pedal,brake pos,brake"},
    {Role::BrakePressure, "brake pressure,brake pressure front,p brake,master cylinder pressure"},
    {Role::Steer,
     "road wheel angle,road wheel steer angle,front wheel angle,steer road angle,wheel angle,delta,delta f"},
    {Role::SteeringWheel, "steer wheel angle,steer wheel,hand wheel angle,hand wheel,hand angle,swa,sw pos,sw angle,"
                          "steer sw,steer wheel pos,hwa"},
    {Role::Steer, "steer angle,steer,steer pos,steered angle", NameReading::Kind::AnySteering},
    {Role::DriveSpeed, "drive speed"},
    {Role::RoadGrade, "road grade"},
    {Role::RoadBank, "road bank"},
    {Role::Vx, "vx,v x,ux,speed x,long speed,v long,ground speed,speed,v,speed encoder"},
    {Role::Vy, "vy,v y,uy,speed y,lat speed,v lat"},
    {Role::YawRate, "yaw rate,yaw speed,angular rate z,angular speed z,angular z,gyro z,rate z,omega z,wz,yaw dot,"
                    "omega,r,gyro,w"},
    {Role::Ax, "ax,a x,acc x,long acc,a long,g long,g force long,inline acc"},
    {Role::Ay, "ay,a y,acc y,lat acc,a lat,g lat,g force lat"},
    {Role::Roll, "roll,roll angle"},
    {Role::Pitch, "pitch,pitch angle"},
    {Role::X, "x,pos x,east,pos e,easting"},
    {Role::Y, "y,pos y,north,pos n,northing"},
    {Role::Yaw, "yaw,yaw angle,phi,theta"},
    {Role::Yaw, "true heading,heading,heading angle", NameReading::Kind::Compass},
    {Role::Sideslip, "side slip,side slip angle,beta,slip angle"},
    {Role::Latitude, "latitude,lat,pos lat"},
    {Role::Longitude, "longitude,long,pos long"},
    {Role::Gear, "gear,gear pos,gear number"},
    {Role::EngineSpeed, "engine speed,engine rpm,rpm,engine n"},
    {Role::DriveTorque, "drive torque"},
    {Role::BrakeTorque, "brake torque"},
    {Role::WheelSpeedFl, "wheel speed fl,wheel speed front left,v wheel fl,speed fl,wheel fl,v fl"},
    {Role::WheelSpeedFr, "wheel speed fr,wheel speed front right,v wheel fr,speed fr,wheel fr,v fr"},
    {Role::WheelSpeedRl, "wheel speed rl,wheel speed rear left,v wheel rl,speed rl,wheel rl,v rl"},
    {Role::WheelSpeedRr, "wheel speed rr,wheel speed rear right,v wheel rr,speed rr,wheel rr,v rr"},
});

Words splitAt(std::string_view text, char separator) {
    Words parts;
    for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
        end = std::min(text.find(separator, first), text.size());
        parts.emplace_back(text.substr(first, end - first));
    }
    return parts;
}

struct Vocabulary {
    struct Meaning {
        Words words; ///< sorted
        NameReading reading;
    };
    std::map<std::string, std::string, std::less<>> synonyms;
    std::vector<Meaning> meanings;

    Vocabulary() {
        for (const std::string_view line : synonymLines) {
            const Words spellings = splitAt(line, ' ');
            for (const std::string& spelling : spellings)
                synonyms[spelling] = spellings.front();
        }
        for (const Phrases& entry : phraseTable) {
            int rank = entry.kind == NameReading::Kind::Plain ? 0 : 100;
            for (const std::string& phrase : splitAt(entry.phrases, ',')) {
                Words words = splitAt(phrase, ' ');
                std::sort(words.begin(), words.end());
                meanings.push_back({std::move(words), {entry.role, entry.kind, rank += 10}});
            }
        }
    }

    /// Appends the known words that `run` is made of, as in "yawrate". False if it is not made of them.
    bool segment(std::string_view run, Words& words) const {
        constexpr std::size_t longestWord = 16;
        for (std::size_t length = std::min(run.size(), longestWord); length > 1 && run.size() < 40; --length)
            if (const auto found = synonyms.find(run.substr(0, length)); found != synonyms.end()) {
                words.push_back(found->second);
                if (length == run.size() || segment(run.substr(length), words))
                    return true;
                words.pop_back();
            }
        return false;
    }
};

/// Lower-case runs of letters, split at other characters and where a capital starts a word.
Words runsOfName(std::string_view name) {
    const auto upper = [&](std::size_t i) { return i < name.size() && name[i] >= 'A' && name[i] <= 'Z'; };
    const auto lower = [&](std::size_t i) { return i < name.size() && name[i] >= 'a' && name[i] <= 'z'; };
    Words runs;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (!upper(i) && !lower(i))
            continue;
        const bool continues = i > 0 && (lower(i) ? upper(i - 1) || lower(i - 1) : upper(i - 1) && !lower(i + 1));
        if (!continues)
            runs.emplace_back();
        runs.back() += lowerCase(name.substr(i, 1));
    }
    return runs;
}

bool listHas(std::string_view list, const std::string& word) {
    return list.contains(' ' + word + ' ');
}

std::optional<NameReading> readRuns(const Words& runs) {
    static const Vocabulary vocabulary;
    Words words;
    Words unknown;
    int idle = 0;
    for (const std::string& run : runs) {
        if (listHas(vetoWords, run))
            return std::nullopt;
        if (listHas(idleWords, run))
            idle += run == "cog" || run == "cg" ? -1 : 1;
        else if (!vocabulary.segment(run, words))
            unknown.push_back(run);
    }
    Words all = words;
    all.insert(all.end(), unknown.begin(), unknown.end());
    std::sort(all.begin(), all.end());
    std::sort(words.begin(), words.end());
    const bool passable =
        std::all_of(unknown.begin(), unknown.end(), [](const std::string& word) { return word.size() > 2; });
    std::optional<NameReading> best;
    for (const Vocabulary::Meaning& meaning : vocabulary.meanings) {
        const bool exact = meaning.words == all;
        if (!exact && (best || !passable || words.size() < 2 || meaning.words != words))
            continue;
        best = meaning.reading;
        best->loose = !exact;
        best->rank += idle + (exact ? 0 : 1000);
        if (exact)
            break;
    }
    return best;
}

std::optional<NameReading> readWholeName(std::string_view name) {
    // Capitals mislead in names such as "FLwhlspd", so the name is tried without them too.
    auto byCapitals = readRuns(runsOfName(name));
    if (byCapitals && !byCapitals->loose)
        return byCapitals;
    const auto byPunctuation = readRuns(runsOfName(lowerCase(name)));
    return byPunctuation ? byPunctuation : byCapitals;
}

} // namespace

std::optional<NameReading> readColumnName(std::string_view name) {
    if (const std::optional<Role> role = findRole(name))
        return NameReading{role};
    if (name == "time")
        return NameReading{};
    if (name == "Steer" || name == "STEER") // the role's own name, as a spreadsheet may write it
        return NameReading{.role = Role::Steer, .rank = 1};
    std::optional<NameReading> reading = readWholeName(name);
    if (reading && !reading->loose)
        return reading;
    for (std::size_t cut = name.find_first_of("_ "); cut != std::string_view::npos;
         cut = name.find_first_of("_ ", cut + 1)) {
        std::string unit(name.substr(cut + 1));
        std::replace(unit.begin(), unit.end(), '_', '/');
        if (auto stem = isKnownUnit(unit) ? readWholeName(name.substr(0, cut)) : std::nullopt;
            stem && findUnit(stem->role ? quantityOf(*stem->role) : Quantity::Time, unit)) {
            stem->unit = unit;
            return stem;
        }
    }
    // A bus message, a struct or a topic may stand before the signal's own name.
    const std::size_t group = name.find_last_of("./:");
    if (group != std::string_view::npos && name.size() > group + 2)
        if (std::optional<NameReading> own = readColumnName(name.substr(group + 1))) {
            own->rank += 5;
            return own;
        }
    return reading;
}

} // namespace twintrack
