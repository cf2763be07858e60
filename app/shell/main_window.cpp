#include "app/shell/main_window.h"

#include "app/diagnostics.h"
#include "app/language/language.h"
#include "app/pages/page_table.h"
#include "app/shell/error_bar.h"
#include "app/shell/job_status.h"
#include "app/shell/remembered_layout.h"
#include "app/shell/theme.h"
#include "engine/project/project_file.h"
#include "widgets/display_units.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

MainWindow::MainWindow() : files_(workbench_, this, [this] { return view(); }) {
    build();
    setAcceptDrops(true);

    Document& document = workbench_.document();
    connect(&workbench_, &Workbench::noteRaised, this,
            [this](const QString& note) { statusBar()->showMessage(note, 10'000); });
    connect(&workbench_, &Workbench::pageWanted, this, &MainWindow::showPage);
    connect(&document, &Document::replaced, this, [this] { restoreView(workbench_.document().project().view); });
    connect(&document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);

    resize(QSize(1600, 950).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("docks").toByteArray());
}

MainWindow::~MainWindow() {
    listenToDiagnostics({});
    qDeleteAll(pages_); // before the workbench, which their jobs use
    workbench_.document().undoStack().disconnect();
}

void MainWindow::build() {
    pages_ = makePages(workbench_);
    layOutPages();
    addMenus();
    setStatusBar(new QStatusBar);
    statusBar()->addPermanentWidget(new JobStatus(workbench_));
    statusBar()->setFixedHeight(statusBar()->fontMetrics().height() + 14); // a job's button must not move the page
    showTitle();
}

void MainWindow::rebuild() {
    const std::string shown = view();
    const QByteArray docks = saveState();
    listenToDiagnostics({});
    qDeleteAll(std::exchange(pages_, {}));
    delete takeCentralWidget();
    delete findChild<QDockWidget*>();
    delete statusBar();
    delete menuBar();
    applyLanguage();
    applyTheme();
    build();
    restoreState(docks);
    restoreView(shown);
}

void MainWindow::layOutPages() {
    setCentralWidget(new QWidget); // first, as each move to a new parent styles all the pages again
    rail_ = new QListWidget;
    stack_ = new QStackedWidget(centralWidget());
    errorBar_ = new ErrorBar;
    connect(&workbench_, &Workbench::errorRaised, errorBar_, &ErrorBar::showMessage);
    rail_->setObjectName("rail");
    rail_->setFixedWidth(std::max(124, 7 * fontMetrics().height()));
    rail_->setIconSize({20, 20});
    rail_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (Page* page : pages_) {
        const QPixmap picture = QIcon(QString(":/icons/%1.svg").arg(page->name())).pixmap(40);
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected); // or Qt would tint it
        (new QListWidgetItem(icon, page->title(), rail_))->setSizeHint({0, 42});
        stack_->addWidget(page);
        rememberSplitters(*page);
    }
    connect(rail_, &QListWidget::currentRowChanged, stack_, &QStackedWidget::setCurrentIndex);
    rail_->setCurrentRow(0);

    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(rail_, 0, 0, 2, 1);
    grid->addWidget(errorBar_, 0, 1);
    grid->addWidget(stack_, 1, 1);
    grid->setRowStretch(1, 1);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_.addActionsTo(*file);
    file->addSeparator();
    for (Page* page : pages_) {
        file->addActions(page->fileActions());
        file->addSeparator();
    }
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& undoStack = workbench_.document().undoStack();
    QAction* undo = undoStack.createUndoAction(edit, tr("&Undo"));
    QAction* redo = undoStack.createRedoAction(edit, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    edit->addActions({undo, redo});

    addViewMenu();

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About TwinTrack"), this, [this] {
        QMessageBox::about(this, tr("About TwinTrack"),
                           tr("TwinTrack %1 makes a simulated vehicle drive like the real one.\n\n"
                              "It is free software under the GNU General Public License, version 3 or later.\n\n"
                              "Its Korean text is model-translated.")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int row = 0; row < pages_.size(); ++row)
        view->addAction(pages_[row]->title(), QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + row)), this,
                        [this, row] { rail_->setCurrentRow(row); });
    view->addSeparator();
    QAction* units = view->addAction(tr("Show &km/h, deg and g"), QKeySequence(Qt::CTRL | Qt::Key_U));
    units->setCheckable(true);
    connect(units, &QAction::toggled, this, [](bool everyday) {
        DisplayUnits::instance().setEveryday(everyday);
        QSettings().setValue("everydayUnits", everyday);
    });
    units->setChecked(QSettings().value("everydayUnits").toBool());
    view->addAction(addDiagnosticsDock()->toggleViewAction());
    view->addSeparator();
    addSettingMenu(*view->addMenu(tr("&Theme")), themeKey,
                   {{tr("As the &system"), ""}, {tr("&Light"), "light"}, {tr("&Dark"), "dark"}});
    // Each language is named in itself, for those who cannot read the present one.
    addSettingMenu(*view->addMenu(tr("&Language")), languageKey,
                   {{tr("As the &system"), ""}, {"&English", "en"}, {"한국어 (모델 번역)(&K)", "ko"}});
    view->addAction(tr("&Reset the layout"), this,
                    [this] {
                        if (!files_.mayStopJobs())
                            return;
                        forgetSplitters();
                        QTimer::singleShot(0, this, &MainWindow::rebuild);
                    })
        ->setObjectName("resetLayout");
}

void MainWindow::addSettingMenu(QMenu& menu, const char* key, const QList<std::pair<QString, QString>>& choices) {
    for (const auto& choice : choices) {
        QAction* action = menu.addAction(choice.first);
        action->setObjectName(key + ('_' + choice.second));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == choice.second);
        connect(action, &QAction::triggered, this, [this, action, key, value = choice.second](bool checked) {
            action->setChecked(!checked);
            if (!checked || !files_.mayStopJobs())
                return;
            QSettings().setValue(key, value);
            QTimer::singleShot(0, this, &MainWindow::rebuild); // which deletes this menu
        });
    }
}

QDockWidget* MainWindow::addDiagnosticsDock() {
    auto* lines = new QPlainTextEdit;
    lines->setReadOnly(true);
    lines->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    lines->setMaximumBlockCount(5000);
    lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    lines->appendPlainText(tr("These lines are also kept in %1").arg(diagnosticsFile()));
    listenToDiagnostics([lines](const QString& line) {
        QMetaObject::invokeMethod(lines, [lines, line] { lines->appendPlainText(line); }, Qt::QueuedConnection);
    });
    auto* dock = new QDockWidget(tr("Diagnostics"));
    dock->setObjectName("diagnostics");
    dock->setWidget(lines);
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    dock->hide();
    return dock;
}

void MainWindow::showPage(const QString& name) {
    for (int row = 0; row < pages_.size(); ++row)
        if (pages_[row]->name() == name)
            rail_->setCurrentRow(row);
}

void MainWindow::showTitle() {
    const Document& document = workbench_.document();
    const QString name = document.file().empty() ? tr("Untitled") : toQString(document.file().stem().string());
    setWindowTitle(tr("%1[*] – TwinTrack").arg(name));
    setWindowModified(document.isModified());
}

std::string MainWindow::view() const {
    QVariantMap views{{"page", stack_->currentWidget()->objectName()},
                      {"log", static_cast<int>(workbench_.document().currentLog())}};
    for (const Page* page : pages_)
        views[page->name()] = page->view();
    return QJsonDocument::fromVariant(views).toJson(QJsonDocument::Compact).toStdString();
}

void MainWindow::restoreView(const std::string& view) {
    Document& document = workbench_.document();
    const QVariantMap views = QJsonDocument::fromJson(QByteArray::fromStdString(view)).toVariant().toMap();
    errorBar_->hide();
    document.setCurrentLog(views.value("log").toUInt());
    for (Page* page : pages_)
        page->restoreView(views.value(page->name()).toMap());
    showPage(views.value("page", document.project().runs.empty() ? "logs" : "compare").toString());
}

void MainWindow::openFiles(const std::vector<std::filesystem::path>& files) {
    if (files.empty())
        return;
    const auto isProject = [](const std::filesystem::path& file) { return file.extension() == projectExtension; };
    if (files.size() == 1 && isProject(files.front()))
        return files_.open(files.front());
    if (std::any_of(files.begin(), files.end(), isProject))
        return workbench_.showError(tr("Open a project by itself, and add logs to it afterwards."));
    QList<Page*> takers = pages_;
    if (const int row = rail_->currentRow(); row > 0)
        takers.move(row, 0);                                        // the page in view has the first choice
    takers.move(takers.indexOf(pages_.first()), takers.size() - 1); // the Logs page takes any file, so it has the last
    for (Page* page : takers)
        if (page->openFiles(files))
            return showPage(page->name());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose_);
    if (mayClose_) {
        QSettings().setValue("geometry", saveGeometry());
        QSettings().setValue("docks", saveState());
        return;
    }
    files_.whenSafeToLeave([this] {
        mayClose_ = true;
        files_.leave();
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls()) {
        event->setDropAction(Qt::CopyAction); // after a move, a file manager would delete the log
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            files.emplace_back(url.toLocalFile().toStdString());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, files] { openFiles(files); }); // a dialog must not hold up the drag's source
}

} // namespace twintrack
