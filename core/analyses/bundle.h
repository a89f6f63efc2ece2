#pragma once

#include "core/analyses/input.h"
#include "core/io/zip.h"

#include <QJsonArray>
#include <QJsonObject>

/// A zip file with a JSON manifest, as projects and saved references are. docs/formats.md describes them.
namespace chronoscope {

struct BundleKind {
    QString format;
    int version = 1;
};

class BundleWriter {
public:
    /// Each returns what the manifest is to hold in its place. An input that is stored again takes no more room.
    [[nodiscard]] QJsonValue store(const Inputs& inputs);
    [[nodiscard]] QJsonValue store(std::span<const double> numbers);
    [[nodiscard]] QJsonValue store(const QString& suffix, const QByteArray& content);

    /// What was stored must still be alive.
    [[nodiscard]] QByteArray finish(const BundleKind& kind, QJsonObject manifest, Progress progress);

private:
    [[nodiscard]] QJsonObject describe(const Input& input);
    [[nodiscard]] QJsonObject describe(const ScaledTable& scaled);

    io::ZipEntries entries_;
    QJsonArray inputs_;
    std::map<const Input*, qsizetype> inputNumbers_;
    std::map<const ExpressionTable*, QJsonObject> tables_;
};

/// All members throw InputError.
class BundleReader {
public:
    BundleReader(QIODevice& device, const QString& name, const BundleKind& kind, Progress progress);

    [[nodiscard]] const QJsonObject& manifest() const { return manifest_; }
    [[nodiscard]] Inputs inputs(const QJsonValue& stored);
    [[nodiscard]] std::vector<double> numbers(const QJsonValue& stored);
    [[nodiscard]] QByteArray bytes(const QJsonValue& stored);

    /// The stored values over the defaults.
    [[nodiscard]] Settings settings(const QJsonValue& stored, const std::vector<FieldInfo>& fields,
                                    Settings defaults = {}) const;

    void require(bool sound) const;
    [[nodiscard]] InputError tooNew() const;

private:
    [[nodiscard]] InputPtr input(Role role, int number);
    [[nodiscard]] ScaledTable scaledTable(const QJsonObject& stored);
    [[nodiscard]] Matrix matrix(const QJsonValue& stored, Index rows, Index columns);

    io::ZipReader zip_;
    Progress progress_;
    QJsonObject manifest_;
    std::map<std::pair<Role, int>, InputPtr> inputs_;
    std::map<QString, std::shared_ptr<const ExpressionTable>> tables_;
};

[[nodiscard]] QJsonObject storedSettings(const Settings& settings);
[[nodiscard]] QJsonArray storedNames(const std::vector<std::string>& names);
[[nodiscard]] std::vector<std::string> namesIn(const QJsonValue& stored);
[[nodiscard]] QStringList textsIn(const QJsonValue& stored);

} // namespace chronoscope
