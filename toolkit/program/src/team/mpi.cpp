// The Team over MPI.
#include <mpi.h>

#include <chrono>
#include <exception>
#include <map>
#include <thread>

#include "launch.hpp"
#include "nimcert/program/team.hpp"

namespace nimcert::program {
namespace {

enum Tag : int { text_tag, stop_tag };

void send(const std::string& text, int rank, Tag tag = text_tag) {
  MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, rank, tag, MPI_COMM_WORLD);
}

/// MPI's own waiting spins, and would take a core from those who work.
std::string receive(int rank, MPI_Status& status) {
  for (int arrived = 0;; std::this_thread::sleep_for(std::chrono::microseconds(50))) {
    MPI_Iprobe(rank, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
    if (arrived != 0) break;
  }
  int size = 0;
  MPI_Get_count(&status, MPI_CHAR, &size);
  std::string text(static_cast<std::size_t>(size), '\0');
  MPI_Recv(text.data(), size, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD, &status);
  return text;
}

}  // namespace

Team::Team() {
  if (!is_one_of_several()) return;
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
}

/// After an error the process just ends, and mpirun ends the others.
Team::~Team() {
  if (is_alone() || std::uncaught_exceptions() > 0) return;
  for (int rank = 1; is_leader() && rank < size_; ++rank) send("", rank, stop_tag);
  MPI_Finalize();
}

void Team::lead(const std::function<std::optional<std::string>()>& next,
                const std::function<void(const std::string&, const std::string&)>& done) const {
  std::map<int, std::string> jobs;
  const auto employ = [&](int rank) {
    if (const auto job = next()) send(jobs[rank] = *job, rank);
  };
  for (int rank = 1; rank < size_; ++rank) employ(rank);
  while (!jobs.empty()) {
    MPI_Status status{};
    const std::string reply = receive(MPI_ANY_SOURCE, status);
    done(jobs.extract(status.MPI_SOURCE).mapped(), reply);
    employ(status.MPI_SOURCE);
  }
}

void Team::serve(const std::function<std::string(const std::string&)>& work) {
  MPI_Status status{};
  for (std::string job; job = receive(0, status), status.MPI_TAG != stop_tag;) send(work(job), 0);
}

}  // namespace nimcert::program
