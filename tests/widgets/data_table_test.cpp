#include "tests/qt_main/qt_test.h"

#include "widgets/data_table.h"

#include <QClipboard>

namespace twintrack {

class DataTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesNumbersAsNumbersAndFormulasAsText() {
        DataTable table;
        table.setRows({"Log", "Error"},
                      {{TableCell("=1+1"), TableCell(-0.012345)}, {TableCell("a\tb"), TableCell(123456.7)}});
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "Log\tError\n'=1+1\t-0.01235\n\"a\tb\"\t123457\n");
        table.selectRow(1);
        QCOMPARE(table.toText(true), "Log\tError\n\"a\tb\"\t123457\n");
    }
};

const bool dataTableTest = test::registerQtTest<DataTableTest>();

} // namespace twintrack

#include "data_table_test.moc"
