#include "engine/vehicle/lab/term_library.h"

#include <charconv>

namespace twintrack::lab {
namespace {

constexpr std::array<std::string_view, 3> equationNames{"Vf'", "Af'", "Ar'"};

constexpr std::array<SignalInfo, signal::Count> signalInfos{{
    {"1", translatable("a constant")},
    {"Vf", translatable("the front wheel's rolling speed")},
    {"Af", translatable("the front slip")},
    {"Ar", translatable("the rear slip")},
    {"vx", translatable("the forward speed")},
    {"vy", translatable("the sideways speed")},
    {"r", translatable("the yaw rate")},
    {"|Vf|", translatable("the size of Vf")},
    {"|Af|", translatable("the size of Af")},
    {"|Ar|", translatable("the size of Ar")},
    {"sgn(Vf)", translatable("the sign of Vf, rounded off near rest")},
    {"sat(Af)", translatable("Af, levelling off where the front tyre does")},
    {"sat(Ar)", translatable("Ar, levelling off where the rear tyre does")},
    {"kf", translatable("1 / (|Vf| + creep speed)")},
    {"kr", translatable("1 / (|vx| + creep speed)")},
    {"delta", translatable("the steered wheel's angle")},
    {"sin(delta)", translatable("its sine")},
    {"cos(delta)", translatable("its cosine")},
    {"delta'", translatable("its rate")},
    {"p", translatable("the throttle, or the driven wheel's logged speed")},
    {"b", translatable("the brake input")},
    {"push", translatable("drive, brake and drag per mass; or how far the driven wheel is below its logged speed")},
}};

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

unsigned char signalNamed(std::string_view name, int line) {
    std::string choices;
    for (std::size_t index = 0; index < signalInfos.size(); ++index) {
        if (signalInfos[index].name == name)
            return static_cast<unsigned char>(index);
        choices.append(index == 0 ? "" : ", ").append(signalInfos[index].name);
    }
    throw InputError("Line {} of the terms: \"{}\" is not a signal. Join these with * and ^: {}.", line, name, choices);
}

SparseTerm parseProduct(std::string_view text, int equation, int line) {
    SparseTerm term{equation};
    for (const std::string_view factor : splitAt(text, '*')) {
        const std::size_t caret = factor.find('^');
        const unsigned char index = signalNamed(factor.substr(0, caret), line);
        int power = caret == std::string_view::npos ? 1 : 0;
        const char* end = factor.data() + factor.size();
        if (power == 0 && std::from_chars(factor.data() + caret + 1, end, power).ptr != end)
            power = 0;
        if (power < 1 || power > SparseTerm::mostFactors - term.factorCount)
            throw InputError(
                "Line {} of the terms: the powers in \"{}\" must be whole numbers from 1 that add up to {} "
                "at most.",
                line, text, SparseTerm::mostFactors);
        std::fill_n(term.factors.begin() + term.factorCount, power, index);
        term.factorCount += power;
    }
    return term;
}

bool isSameProduct(const SparseTerm& a, const SparseTerm& b) {
    return a.equation == b.equation && std::ranges::is_permutation(a.factors, b.factors);
}

} // namespace

std::string defaultLibrary() {
    return "Vf': push, push*sin(delta)^2, p, p*|Vf|, p^3, b*sgn(Vf), b*Vf\n"
           "Vf': sgn(Vf), Vf, Vf*|Vf|, Vf^3, Vf*Af^2, Vf*sin(delta)^2\n"
           "Vf': sat(Af)*sin(delta)*cos(delta), sat(Ar)*sin(delta), r^2*cos(delta), Vf*Af*r, |Vf|*Af*delta', "
           "Af*delta'\n"
           "\n"
           "Af': Af, Af*|Af|, |Vf|*Af, kf*sat(Af), kf*sat(Af)*cos(delta)^2, Ar, kf*sat(Ar)*cos(delta)\n"
           "Af': kf*Vf, kf*Vf*delta', kf*Vf*r, kf*r^2*sin(delta), kf*push*sin(delta)*cos(delta), Vf^2*sin(delta)\n"
           "\n"
           "Ar': Ar, Ar*|Ar|, |Vf|*Ar, kr*sat(Ar), Af, kr*sat(Af)*cos(delta)\n"
           "Ar': kr*vx, kr*vx*r, kr*push*sin(delta), kr*Vf*delta', Vf^2*sin(delta)\n";
}

std::vector<SparseTerm> parseLibrary(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    std::vector<SparseTerm> terms;
    int number = 0;
    for (const std::string_view written : splitAt(text, '\n')) {
        ++number;
        std::string line(written.substr(0, written.find('#')));
        std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; });
        if (line.empty())
            continue;
        const std::size_t colon = line.find(':');
        const auto* equation = std::ranges::find(equationNames, std::string_view(line).substr(0, colon));
        if (colon == std::string::npos || equation == equationNames.end())
            throw InputError("Line {} of the terms must begin with Vf':, Af': or Ar':.", number);
        for (const std::string_view product : splitAt(std::string_view(line).substr(colon + 1), ',')) {
            if (product.empty())
                continue;
            const SparseTerm term = parseProduct(product, static_cast<int>(equation - equationNames.begin()), number);
            if (std::ranges::none_of(terms, [&](const SparseTerm& other) { return isSameProduct(term, other); }))
                terms.push_back(term);
            if (terms.size() > mostTerms)
                throw InputError("Line {} of the terms: the limit is {} terms. Remove some.", number, mostTerms);
        }
    }
    if (terms.empty())
        throw InputError("The library has no terms. Write lines such as: Vf': push, Vf*|Vf|");
    return terms;
}

std::span<const SignalInfo> signalTable() {
    return signalInfos;
}

std::string productText(const SparseTerm& term) {
    std::string text;
    for (int first = 0, end = 0; first < term.factorCount; first = end) {
        while (end < term.factorCount && term.factors.at(end) == term.factors.at(first))
            ++end;
        text.append(first == 0 ? "" : "*").append(signalInfos.at(term.factors.at(first)).name);
        if (end - first > 1)
            text += fmt::format("^{}", end - first);
    }
    return text;
}

std::vector<std::string> equationsOf(std::span<const SparseTerm> terms) {
    std::vector<std::string> lines;
    for (int equation = 0; equation < std::ssize(equationNames); ++equation) {
        std::string sum;
        for (const SparseTerm& term : terms) {
            if (term.equation != equation)
                continue;
            if (sum.empty())
                sum = fmt::format("{:.4g} {}", term.coefficient, productText(term));
            else
                sum += fmt::format(" {} {:.4g} {}", term.coefficient < 0 ? '-' : '+', std::abs(term.coefficient),
                                   productText(term));
        }
        lines.push_back(fmt::format("{} = {}", equationNames.at(equation), sum.empty() ? "0" : sum));
    }
    return lines;
}

} // namespace twintrack::lab
