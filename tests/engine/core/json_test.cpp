#include "engine/core/json.h"

#include "engine/core/format_version.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

TEST(Json, CommentsAndAByteOrderMarkAreRead) {
    const test::ScratchFolder folder;
    const Json json = readJson(folder.write("a.json", "\xEF\xBB\xBF// ours\r\n{\"a\": {\"m\": 1}, /* kg */ \"m\": 2}"));
    EXPECT_EQ(json.dump(), R"({"a":{"m":1},"m":2})");
}

TEST(Json, ARefusalNamesItsCause) {
    const test::ScratchFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases{
        {" \n", "empty"},
        {R"({"mass": 1400, "a": {}, "mass": 1500})", "\"mass\" is given twice"},
        {"{\"name\": \"Coup\xE9\"}", "encoding UTF-8"},
        {std::string("\xFF\xFE{\0}\0", 6), "encoding UTF-8"},
        {std::string(100'000, '['), "nested"},
        {"{\n\"a\": 1,\n}", "line 3"}};
    for (const auto& each : cases)
        EXPECT_THAT([&] { readJson(folder.write("a.json", each.first)); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(each.second)));
}

TEST(Json, OnlyAKnownFormatIsRead) {
    for (const char* known : {"{}", R"({"format": 1})", R"({"format": 2.0})"})
        EXPECT_NO_THROW(requireKnownFormatIn(Json::parse(known), 2)) << known;
    for (const std::string unknown : {"3", "0", "-1", "1.5", "\"1\"", "null", "4294967297"})
        EXPECT_THROW(requireKnownFormatIn(Json::parse("{\"format\": " + unknown + "}"), 2), InputError) << unknown;
}

} // namespace
} // namespace twintrack
