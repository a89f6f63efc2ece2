#include "core/numeric/linear_algebra.h"

#include "core/numeric/parallel.h"
#include "core/numeric/random.h"

#define ARMA_DONT_USE_WRAPPER // The wrapper library would load ARPACK, SuperLU and a second BLAS.
#define ARMA_DONT_USE_ARPACK
#define ARMA_DONT_USE_SUPERLU
#define ARMA_DONT_USE_OPENMP
#define ARMA_WARN_LEVEL 0
#include <armadillo>
#include <cblas.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <stdexcept>

#ifdef __ELF__
// NOLINTBEGIN(readability-identifier-naming): OpenBLAS's names, which some of its builds lack.
extern "C" [[gnu::weak]] int blas_thread_shutdown_();
extern "C" [[gnu::weak]] void* blas_memory_alloc(int);
extern "C" [[gnu::weak]] void blas_memory_free(void*);
// NOLINTEND(readability-identifier-naming)
#endif

namespace chronoscope {
namespace {

// OpenBLAS's results change with its thread count, and its threads would fight ours.
[[maybe_unused]] const bool blasIsSerial = [] {
    openblas_set_num_threads(1);
#ifdef __ELF__
    if (blas_thread_shutdown_ != nullptr) {
        blas_thread_shutdown_(); // Its idle pool would spin on our cores for the first tenth of a second.
    }
#endif
    return true;
}();

/// Held round each call. OpenBLAS needs a large buffer for every call in progress, and when it cannot get one it tries
/// again for ever. So its pool is grown beforehand, where a lack of memory can be thrown.
class BlasCall {
public:
    BlasCall() {
        if (const int needed = ++inProgress; needed > buffers) {
            try {
                growPool(needed);
            } catch (...) {
                --inProgress;
                throw;
            }
        }
    }
    ~BlasCall() { --inProgress; }
    BlasCall(const BlasCall&) = delete;
    BlasCall& operator=(const BlasCall&) = delete;

private:
    static void growPool([[maybe_unused]] int needed) {
        static std::mutex lock;
        const std::scoped_lock guard(lock);
#ifdef __ELF__
        constexpr std::size_t bufferBytes = 200 << 20; // With room for what other threads take meanwhile.
        constexpr int mostHeld = 16;                   // Its table of buffers is short.
        std::vector<std::unique_ptr<void, decltype(&blas_memory_free)>> held;
        while (needed > buffers && blas_memory_alloc != nullptr && std::ssize(held) < std::min(needed, mostHeld)) {
            ::operator delete(::operator new(bufferBytes));
            held.emplace_back(blas_memory_alloc(0), blas_memory_free);
        }
#endif
        buffers = std::max<int>(buffers, needed);
    }

    static inline std::atomic<int> inProgress = 0;
    static inline std::atomic<int> buffers = 0;
};

template <class M>
M newProduct(Form form, const Eigen::Ref<const M>& a, const Eigen::Ref<const M>& b) {
    M out(form == Form::AtB ? a.cols() : a.rows(), form == Form::ABt ? b.rows() : b.cols());
    const BlasCall guard;
    const auto call = [&](auto routine) {
        const auto narrow = [](Index n) { return static_cast<blasint>(n); };
        const auto stride = [&](const auto& m) { return narrow(std::max<Index>(1, m.outerStride())); };
        routine(CblasColMajor, form == Form::AtB ? CblasTrans : CblasNoTrans,
                form == Form::ABt ? CblasTrans : CblasNoTrans, narrow(out.rows()), narrow(out.cols()),
                narrow(form == Form::AtB ? a.rows() : a.cols()), 1, a.data(), stride(a), b.data(), stride(b), 0,
                out.data(), stride(out));
    };
    if constexpr (std::is_same_v<M, FloatMatrix>) {
        call(cblas_sgemm);
    } else {
        call(cblas_dgemm);
    }
    return out;
}

arma::mat toArmadillo(const Matrix& m) {
    return {m.data(), static_cast<arma::uword>(m.rows()), static_cast<arma::uword>(m.cols())};
}

Matrix toEigen(const arma::mat& m) {
    return Eigen::Map<const Matrix>(m.memptr(), static_cast<Index>(m.n_rows), static_cast<Index>(m.n_cols));
}

/// a·b or aᵀ·b for a large `a` and a narrow `b`, with the rows of the result shared among the threads.
Matrix sharedProduct(Form form, const Matrix& a, const Matrix& b) {
    constexpr Index rowsAtATime = 128;
    Matrix out(form == Form::AtB ? a.cols() : a.rows(), b.cols());
    parallelBlocks(out.rows(), rowsAtATime, {}, [&](Index first, Index size) {
        out.middleRows(first, size) = form == Form::AtB ? product(form, a.middleCols(first, size), b)
                                                        : product(form, a.middleRows(first, size), b);
    });
    return out;
}

/// An orthonormal basis close to the leading right singular vectors, by subspace iteration (Halko et al. 2011).
Matrix leadingRowSpace(const Matrix& a, Index size, Progress progress) {
    constexpr int iterations = 5;
    Random random(0);
    Matrix basis = Matrix::NullaryExpr(a.cols(), size, [&] { return random.uniform(-1, 1); });
    for (int i = 0; i < iterations; ++i) {
        arma::mat q;
        arma::mat r;
        basis = sharedProduct(Form::AtB, a, sharedProduct(Form::AB, a, basis));
        const BlasCall guard;
        arma::qr_econ(q, r, toArmadillo(basis));
        basis = toEigen(q);
        progress.advance(1.0 / iterations);
    }
    return basis;
}

} // namespace

Matrix product(Form form, const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b) {
    return newProduct<Matrix>(form, a, b);
}

FloatMatrix product(Form form, const Eigen::Ref<const FloatMatrix>& a, const Eigen::Ref<const FloatMatrix>& b) {
    return newProduct<FloatMatrix>(form, a, b);
}

SymmetricEigen symmetricEigen(const Matrix& symmetric) {
    const BlasCall guard;
    arma::vec values;
    arma::mat vectors;
    if (!arma::eig_sym(values, vectors, arma::symmatl(toArmadillo(symmetric)))) {
        throw std::domain_error("eigendecomposition of a matrix that is not finite");
    }
    return {toEigen(values), toEigen(vectors)};
}

Matrix inverseCholeskyFactor(const Matrix& positiveDefinite) {
    const BlasCall guard;
    const arma::mat factor = arma::chol(arma::symmatl(toArmadillo(positiveDefinite)), "lower");
    return toEigen(arma::inv(arma::trimatl(factor)));
}

Matrix solveNormalEquations(const Matrix& gram, const Matrix& rightSides) {
    constexpr double undetermined = 1e-9;
    const double negligible = 1e-12 * gram.diagonal().maxCoeff();
    const Vector scale = (gram.diagonal().array() > negligible).select(gram.diagonal().array().rsqrt(), 0);
    const auto [values, vectors] = symmetricEigen(scale.asDiagonal() * gram * scale.asDiagonal());
    const Vector inverse = (values.array() > undetermined).select(values.array().inverse(), 0);
    const Matrix basis = scale.asDiagonal() * vectors;
    return product(Form::AB, basis, inverse.asDiagonal() * product(Form::AtB, basis, rightSides));
}

Matrix leadingComponents(const Matrix& a, Index count, Progress progress) {
    constexpr Index largestExact = 256;
    count = std::min({count, a.rows(), a.cols()});
    if (const Index kept = 2 * count + 16; std::min(a.rows(), a.cols()) > std::max(largestExact, kept)) {
        return leadingComponents(sharedProduct(Form::AB, a, leadingRowSpace(a, kept, progress)), count);
    }
    const bool tall = a.rows() >= a.cols();
    const auto [values, vectors] = symmetricEigen(product(tall ? Form::AtB : Form::ABt, a, a));
    const Matrix leading = vectors.rightCols(count).rowwise().reverse();
    Matrix components = tall ? product(Form::AB, a, leading)
                             : leading * values.tail(count).reverse().cwiseMax(0).cwiseSqrt().asDiagonal();
    for (auto component : components.colwise()) {
        if (component.maxCoeff() < -component.minCoeff()) {
            component = -component;
        }
    }
    progress.advance(1);
    return components;
}

} // namespace chronoscope
