#include "app/shell/remembered_layout.h"

#include <QSettings>
#include <QSplitter>

namespace twintrack {

void rememberSplitters(QWidget& page) {
    const QList<QSplitter*> splitters = page.findChildren<QSplitter*>();
    for (QSplitter* splitter : splitters) {
        // The counts are part of the name, so a release with another layout starts afresh.
        const QString key = QString("splitters/%1-%2of%3-%4")
                                .arg(page.objectName())
                                .arg(splitters.indexOf(splitter))
                                .arg(splitters.size())
                                .arg(splitter->count());
        splitter->restoreState(QSettings().value(key).toByteArray());
        QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                         [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    }
}

void forgetSplitters() {
    QSettings().remove("splitters");
}

} // namespace twintrack
