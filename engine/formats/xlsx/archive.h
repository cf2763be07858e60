#pragma once

#include "engine/core/job.h"
#include "engine/formats/limits.h"
#include "engine/formats/xml.h"

#include <memory>

struct zip;

namespace twintrack {

/// A zip archive of XML documents, in memory.
class XmlArchive {
public:
    explicit XmlArchive(std::string_view bytes);

    [[nodiscard]] bool has(const std::string& name) const;
    /// Unpacks the document as it is parsed.
    void parse(const std::string& name, const XmlHandler& handler, const Job& job);

private:
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    Allowance allowance_;
};

} // namespace twintrack
