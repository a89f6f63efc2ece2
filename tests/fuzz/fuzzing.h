#pragma once

#include "core/io/input_error.h"

/// Defines a libFuzzer target whose body sees `bytes`. Any input must give a value or an InputError.
// NOLINTBEGIN
#define FUZZ_TARGET(bytes)                                                                                             \
    static void fuzzOne(const QByteArray& bytes);                                                                      \
    extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {                                        \
        try {                                                                                                          \
            fuzzOne(QByteArray(data, static_cast<qsizetype>(size)));                                                   \
        } catch (const chronoscope::InputError&) {                                                                     \
        }                                                                                                              \
        return 0;                                                                                                      \
    }                                                                                                                  \
    static void fuzzOne(const QByteArray& bytes)
// NOLINTEND
