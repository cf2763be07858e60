#include "engine/formats/reader.h"

#include "engine/formats/mapped_file.h"
#include "engine/formats/readers.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>
#include <unordered_map>

namespace twintrack {
namespace {

struct Format {
    std::string_view name;
    bool (*recognises)(const Input&);
    Source (*read)(const Input&);
};

/// A file is known by its content. The first format that recognises it reads it.
constexpr auto formats = std::to_array<Format>({
    {"mdf3", isMdf3, readMdf3},
    {"mdf4", isMdf4, readMdf4},
    {"matlab", isMatlab73, readMatlab73},
    {"matlab", isMatlab, readMatlab},
    {"hdf5", isHdf5, readHdf5},
    {"xlsx", isXlsx, readXlsx},
    {"erg", isErg, readErg},
    {"vbo", isVbo, readVbo},
    {"candump", isCandump, readCandump},
    {"unreadable", isUnreadable, refuse},
    {"tydex", isTydex, readTydex},
    {"delimited", [](const Input&) { return true; }, readDelimited},
});

/// The second `speed` becomes `speed #2`.
void makeNamesUnique(Source& source) {
    std::unordered_map<std::string, int> uses;
    for (Table& table : source.tables)
        for (Column& column : table.columns) {
            const std::string name = column.name;
            while (uses[column.name] > 0)
                column.name = fmt::format("{} #{}", name, ++uses[name]);
            uses[column.name] = 1;
        }
}

Source readMapped(const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    const MappedFile mapped(file);
    std::packaged_task<std::string(std::stop_token)> hashing([&](std::stop_token stop) { return mapped.sha256(stop); });
    std::future<std::string> hash = hashing.get_future();
    std::jthread hasher(std::move(hashing));
    const std::stop_callback stopHasher(job.stopToken(), [&] { hasher.request_stop(); });

    const Input input{mapped.bytes(), file, options, job, [&](std::string_view part) { mapped.release(part); }};
    const Format& format = *std::ranges::find_if(formats, [&](const Format& each) { return each.recognises(input); });
    Source source = format.read(input);
    if (source.tables.empty()) {
        std::ranges::transform(source.notes, source.notes.begin(), translated);
        throw InputError("it holds no channel with numbers. {}", source.notes.empty()
                                                                     ? say("Export the log again, with its data.")
                                                                     : fmt::format("{}", fmt::join(source.notes, " ")));
    }
    makeNamesUnique(source);
    source.name = file.filename().string();
    source.format = format.name;
    source.hash = hash.get();
    job.report(1);
    return source;
}

} // namespace

Source readSource(const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    try {
        return readMapped(file, options, job);
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    } catch (const std::bad_alloc&) {
        throw Failure("{}: there is not enough memory to read it. Export a shorter stretch or fewer channels.",
                      file.string());
    }
}

} // namespace twintrack
