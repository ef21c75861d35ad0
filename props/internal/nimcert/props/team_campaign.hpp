// A campaign whose cases are spread over processes.
#pragma once

#include "nimcert/props/campaign.hpp"

namespace nimcert::props {

using NextJob = std::function<std::optional<std::string>()>;
using JobDone = std::function<void(const std::string& job, const std::string& reply)>;

/// Gives what run_campaign() gives. `lead` has each job done by a campaign_worker() of the same
/// theorems and options.
std::vector<TheoremResult> lead_campaign(
    std::span<const Theorem> theorems, const CampaignOptions& options,
    const std::function<void(const NextJob&, const JobDone&)>& lead);

/// It refers to both arguments.
std::function<std::string(const std::string& job)> campaign_worker(
    std::span<const Theorem> theorems, const CampaignOptions& options);

}  // namespace nimcert::props
