#include "app/pages/page.h"

#include "widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QTimer>

namespace twintrack {

Page::Page(Workbench& workbench, const QString& name, const QString& title)
    : workbench_(workbench), stack_(new QStackedLayout(this)), content_(new QWidget), heading_(plainLabel()),
      explanation_(noteLabel()), remedyRow_(new QHBoxLayout) {
    setObjectName(name);
    setWindowTitle(title);
    heading_->setObjectName("needHeading");
    heading_->setAlignment(Qt::AlignCenter);
    explanation_->setAlignment(Qt::AlignCenter);
    remedyRow_->setAlignment(Qt::AlignCenter);

    auto* need = new QWidget;
    auto* column = new QVBoxLayout(need);
    column->setContentsMargins(120, 0, 120, 0);
    column->setSpacing(14);
    column->addStretch(2);
    column->addWidget(heading_);
    column->addWidget(explanation_);
    column->addLayout(remedyRow_);
    column->addStretch(3);
    stack_->addWidget(content_);
    stack_->addWidget(need);
    connect(&document(), &Document::changed, this, &Page::refreshSoon);
}

void Page::refreshSoon() {
    stale_ = true;
    QTimer::singleShot(0, this, &Page::refreshIfStale);
}

void Page::showEvent(QShowEvent* /*event*/) {
    refreshIfStale();
}

void Page::refreshIfStale() {
    if (!stale_ || !isVisible())
        return;
    stale_ = false;
    inNeed_ = false;
    workbench_.attempt([this] { refresh(); });
    stack_->setCurrentIndex(inNeed_ ? 1 : 0);
}

void Page::showNeed(const QString& heading, const QString& explanation, const std::vector<Remedy>& remedies) {
    inNeed_ = true;
    heading_->setText(heading);
    explanation_->setText(explanation);
    for (QPushButton* button : std::exchange(remedyButtons_, {})) {
        button->hide();
        button->deleteLater(); // its action may be running
    }
    for (const Remedy& remedy : remedies) {
        auto* button = remedyButtons_.isEmpty() ? primaryButton(remedy.button) : new QPushButton(remedy.button);
        connect(button, &QPushButton::clicked, this, remedy.action);
        remedyRow_->addWidget(button);
        remedyButtons_.append(button);
    }
}

bool Page::needsLogs() {
    if (!project().logs.empty())
        return false;
    showNeed(tr("This page needs a drive log"), tr("Add a log of the real vehicle, or drop one on this window."),
             {{tr("Add logs…"), [this] { workbench_.askForLogs(); }}});
    return true;
}

} // namespace twintrack
