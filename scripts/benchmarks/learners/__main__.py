from scripts.benchmarks import sandbox  # noqa: F401 (it sets Django up)

# isort: split

from statistics import fmean

from scripts.benchmarks.learners.plans import PLANS
from scripts.benchmarks.learners.pupils import TALENTS
from scripts.benchmarks.learners.weeks import six_weeks

SEEDS = range(100, 120)

print(f"A simulation, not pupils. Means of {len(SEEDS)} made-up learners in each row.")
print(
    "| Learner | Plan | Right at the first try | Lowest to highest | Answers | Facts known | Facts learnt |"
)
for name, talent in TALENTS.items():
    for title, plan in PLANS.items():
        shares, *others = zip(*(six_weeks(talent, plan, seed) for seed in SEEDS), strict=True)
        figures = " | ".join(f"{fmean(column):.0f}" for column in others)
        print(
            f"| {name} | {title} | {fmean(shares):.0%} | {min(shares):.0%} to {max(shares):.0%} | {figures} |"
        )
