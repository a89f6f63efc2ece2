#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace chronoscope::tests {

/// Every test class, by the name of its file.
inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <class Suite>
bool addSuite(const QString& name) {
    return suites().emplace(name, [] { return std::make_unique<Suite>(); }).second;
}

} // namespace chronoscope::tests

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs(static_cast<double>(actual) - static_cast<double>(expected)) <= (tolerance),                     \
             qPrintable(QString("%1 is not within %2 of %3").arg(actual).arg(tolerance).arg(expected)))

#define VERIFY_BELOW(actual, limit)                                                                                    \
    QVERIFY2((actual) < (limit), qPrintable(QString("%1 is not below %2").arg(actual).arg(limit)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
