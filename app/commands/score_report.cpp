#include "app/commands/score_report.h"

#include "app/commands/terminal.h"
#include "engine/workflow/review.h"

namespace twintrack {

void printScores(std::span<const Score> scores, std::span<const Score> baseline) {
    constexpr std::size_t textColumns = 5;
    const auto number = [](double value) { return fmt::format("{:#.3g}", value); };
    std::vector<std::vector<std::string>> rows{{say("log"), say("data"), say("horizon"), say("channel"), say("unit"),
                                                "RMSE", say("maximum"), say("hold RMSE")}};
    if (!baseline.empty())
        rows[0].push_back(say("baseline RMSE"));
    for (const Score& score : scores) {
        rows.push_back({score.log, translated(nameOf(score.data)),
                        score.window > 0 ? fmt::format("{:g} s", score.window) : say("free"),
                        std::string(nameOf(score.channel)), std::string(infoOf(score.channel).unit),
                        number(score.model.rmse), number(score.model.maximum), number(score.hold.rmse)});
        if (const Score* before = findLike(score, baseline))
            rows.back().push_back(number(before->model.rmse));
    }
    if (!scores.empty())
        printTable(rows, textColumns);
}

} // namespace twintrack
