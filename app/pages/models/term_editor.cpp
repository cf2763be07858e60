#include "app/pages/models/term_editor.h"

#include "widgets/data_table.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

TermEditor::TermEditor() : library_(new QPlainTextEdit), problem_(plainLabel()), equations_(new QPlainTextEdit) {
    library_->setObjectName("termLibrary");
    library_->setTabChangesFocus(true);
    library_->setUndoRedoEnabled(false); // the document's undo has every change
    problem_->setObjectName("termProblem");
    problem_->setProperty("look", "caution");
    problem_->setWordWrap(true);
    equations_->setObjectName("equations");
    equations_->setReadOnly(true);
    equations_->setPlaceholderText(tr("Train k-sindy to see them."));
    auto* reset = new QPushButton(tr("Restore the default"));
    auto* meanings = new DataTable;
    std::vector<DataTable::Row> rows;
    for (const lab::SignalInfo& info : lab::signalTable()) {
        const QString meaning = toQString(translated(info.meaning));
        rows.push_back({toQString(info.name), TableCell(meaning).withToolTip(meaning)});
    }
    meanings->setRows({tr("Signal"), tr("Meaning")}, rows);

    auto* grid = new QGridLayout(this);
    grid->addWidget(headingLabel(tr("Equations found")), 0, 0);
    grid->addWidget(equations_, 1, 0, 2, 1);
    grid->addWidget(headingLabel(tr("Candidate terms")), 0, 1);
    grid->addWidget(reset, 0, 2, Qt::AlignRight);
    grid->addWidget(library_, 1, 1, 1, 2);
    grid->addWidget(problem_, 2, 1, 1, 2);
    grid->addWidget(meanings, 0, 3, 3, 1);
    grid->setRowStretch(1, 1);
    for (const auto& [column, stretch] : {std::pair(0, 4), {1, 2}, {2, 2}, {3, 3}})
        grid->setColumnStretch(column, stretch);

    connect(library_, &QPlainTextEdit::textChanged, this, [this] { Q_EMIT edited(library_->toPlainText()); });
    connect(reset, &QPushButton::clicked, this, [this] { Q_EMIT edited(toQString(lab::defaultLibrary())); });
}

void TermEditor::display(const std::string& library, const lab::Entry* sparse) {
    if (const QSignalBlocker quiet(library_); library_->toPlainText() != toQString(library))
        library_->setPlainText(toQString(library));
    problem_->clear();
    try {
        lab::parseLibrary(library);
    } catch (const InputError& error) {
        problem_->setText(toQString(error.what()));
    }
    problem_->setVisible(!problem_->text().isEmpty());

    QStringList lines;
    if (sparse != nullptr && sparse->model)
        for (const std::string& equation : lab::equationsOf(sparse->model->terms))
            lines << toQString(equation);
    if (const QString text = lines.join("\n\n"); text != equations_->toPlainText())
        equations_->setPlainText(text);
}

} // namespace twintrack
