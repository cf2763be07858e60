#pragma once

#include <QSignalSpy>
#include <QTest>

namespace twintrack::test {

/// Adds a class of Qt Tests to this program. Give its name as the first argument to run it alone.
bool registerQtTest(QObject* (*make)());

template <class Test>
bool registerQtTest() {
    return registerQtTest([]() -> QObject* { return new Test; });
}

} // namespace twintrack::test
