#pragma once

#include <QScrollArea>

#include <functional>

namespace twintrack {

struct Notice {
    enum class Tone : std::uint8_t { Plain, Good, Caution, Error };

    Tone tone = Tone::Plain;
    QString text; ///< plain text
    QString button;
    std::function<void()> action;
};

/// Things that the user should know, each with the button that deals with it, if there is one.
class NoticeList : public QScrollArea {
    Q_OBJECT

public:
    explicit NoticeList(QWidget* parent = nullptr);

    void setNotices(const std::vector<Notice>& notices);
    /// One notice a line.
    [[nodiscard]] const QString& text() const { return text_; }

private:
    QString text_;
};

} // namespace twintrack
