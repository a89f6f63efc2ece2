#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope {

/// An analysis is defined once, as a struct of static members. Its defaults live only in its Options.
template <class D>
concept Definition = requires(const Request& request, const D::Options& options, Progress progress) {
    { D::about() } -> std::same_as<About>;
    { D::fields() } -> std::same_as<std::vector<Field<typename D::Options>>>;
    { D::example() } -> std::same_as<Example>;
    { D::run(request, options, progress) } -> std::same_as<Result>;
};

/// Gives a definition the run-time interface.
template <Definition D>
class Defined final : public Analysis {
public:
    [[nodiscard]] About about() const override { return D::about(); }
    [[nodiscard]] Example example() const override { return D::example(); }

    [[nodiscard]] std::vector<FieldInfo> fields() const override {
        std::vector<FieldInfo> infos;
        for (auto& field : D::fields()) {
            infos.push_back(std::move(field.info));
        }
        return infos;
    }

    [[nodiscard]] Settings defaults() const override {
        Settings settings;
        for (const auto& field : D::fields()) {
            settings[field.info.key] = field.read({});
        }
        return settings;
    }

private:
    [[nodiscard]] Result compute(const Request& request, Progress progress) const override {
        typename D::Options options;
        for (const auto& field : D::fields()) {
            field.write(options, request.settings.at(field.info.key));
        }
        return D::run(request, options, progress);
    }
};

} // namespace chronoscope
