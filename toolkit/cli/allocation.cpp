// Asks for huge pages under every large array. A large game is read at random, and then waits less
// for the translation of addresses. Only this program does so: the libraries leave memory to their
// host.
#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* const memory = std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) throw std::bad_alloc();
  if (size >= 2 * huge_page) {
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory) % huge_page;
    madvise(static_cast<char*>(memory) + skipped, (size - skipped) / huge_page * huge_page,
            MADV_HUGEPAGE);
  }
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
