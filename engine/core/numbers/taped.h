#pragma once

#include "engine/core/numbers/dual.h"

#include <vector>

/// Reverse-mode derivatives: those of one result with respect to all inputs, for a few times the cost of the result.
///
/// The operators are those of dual.h. Storing an expression writes its partial derivatives on this thread's tape, where
/// a Dual would form tangents.
namespace twintrack {

template <class V>
class Tape {
public:
    /// Clears this thread's tape, and records on it from now on.
    static Tape& begin() {
        thread_local Tape tape;
        tape.edges_ = 0;
        tape.nodes_ = 1;
        return *(current = &tape);
    }

    [[gnu::tls_model("initial-exec")]] static inline thread_local constinit Tape* current = nullptr;

    std::uint32_t newInput() { return nodes_++; }

    /// The node of this expression. Node 0 stands for every constant, and no edge leads to it.
    template <int Terms>
    TWINTRACK_INLINE std::uint32_t record(const DualExpression<V, 0, Terms>& source) {
        if (edges_ + Terms > capacity_) [[unlikely]]
            grow();
        const std::uint32_t node = nodes_;
        const std::size_t first = edges_;
        V* const partials = partials_.data();
        Link* const links = links_.data();
        std::size_t end = first;
#pragma GCC unroll 64
        for (int k = 0; k < Terms; ++k) {
            partials[end] = source.partial[k];
            links[end] = {source.tangents[k], node};
            end += source.tangents[k] != 0 ? 1 : 0;
        }
        edges_ = end;
        nodes_ = node + 1;
        return end > first ? node : 0;
    }

    /// The derivative of the node `result` with respect to every node. It is valid until the next call.
    const V* slopesOf(std::uint32_t result) {
        slopes_.assign(nodes_, V(0.0));
        V* const slopes = slopes_.data();
        const V* const partials = partials_.data();
        const Link* const links = links_.data();
        slopes[result] = 1.0;
        for (std::size_t edge = edges_; edge-- > 0;)
            slopes[links[edge].operand] += partials[edge] * slopes[links[edge].result];
        return slopes;
    }

private:
    struct Link {
        std::uint32_t operand;
        std::uint32_t result;
    };

    [[gnu::noinline]] void grow() {
        capacity_ = 2 * capacity_ + 4096;
        partials_.resize(capacity_);
        links_.resize(capacity_);
    }

    std::vector<V> partials_;
    std::vector<Link> links_;
    std::vector<V> slopes_;
    std::size_t capacity_ = 0;
    std::size_t edges_ = 0;
    std::uint32_t nodes_ = 1;
};

template <class V>
struct Taped {
    using Value = V;
    static constexpr int width = 0;
    static constexpr int terms = 1;

    V value;
    std::uint32_t node = 0;

    Taped() = default;
    /// A constant.
    explicit Taped(const V& constant) : value(constant) {}
    template <int Terms>
    TWINTRACK_INLINE Taped(const DualExpression<V, 0, Terms>& source)
        : value(source.value), node(Tape<V>::current->record(source)) {}

    [[nodiscard]] bool varies() const { return node != 0; }
    [[nodiscard]] TWINTRACK_INLINE DualExpression<V, 0, 1> expression() const { return {value, {1.0}, {node}}; }
};

template <class V>
struct NumberTraits<Taped<V>> : NumberTraits<V> {};

} // namespace twintrack
