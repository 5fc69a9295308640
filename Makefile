# Needs only Python 3.11+ and make. Uses uv, and installs it under .tools/ when it is missing.
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
RUN := $(UV) run --locked
PYTEST := $(RUN) pytest --numprocesses auto --maxprocesses 4 --dist worksteal
# Code lists, public data sets and the FHIR validator: too large, and too variously licensed, to keep in the repository.
REFERENCE_DIR ?= ../shared
DATA ?= $(REFERENCE_DIR)/data/evaluation
# The tests start dozens of processes, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run demo test test-slow lint eval eval-gate fit-guards bench faults test-postgresql test-released install-check fhir-check

install: | $(UV)
	$(UV) sync --locked

run: | $(UV)
	$(RUN) --no-dev survey-agent serve $(ARGS)

demo: | $(UV)
	$(RUN) --no-dev survey-agent demo $(ARGS)

# A third worker fills the time in which the others wait for a server.
test: | $(UV)
	$(PYTEST) --numprocesses 3 -m "not slow" $(ARGS)

# Whole journeys in a browser, programs in processes of their own, and long property tests.
test-slow: | $(UV)
	$(PYTEST) -m slow $(ARGS)

# The tests of storage, concurrency and the outbox again, on a PostgreSQL cluster that they start themselves.
test-postgresql: | $(UV)
	TEST_DATABASE=postgresql $(PYTEST) $(ARGS) \
		tests/store/test_migrations.py \
		tests/clinic/core/test_audit.py \
		tests/clinic/ehr/test_deliveries.py \
		tests/clinic/core/test_model_usage.py \
		tests/clinic/intake/test_degraded_mode.py \
		tests/clinic/intake/test_recovery.py \
		tests/clinic/invitations/test_invitations.py \
		tests/clinic/privacy/test_erasure.py \
		tests/clinic/runtime/postgresql_only.py \
		tests/clinic/runtime/test_backups.py \
		tests/clinic/runtime/test_processes.py \
		tests/web/api/test_surveys.py \
		tests/web/staff/test_accounts.py \
		tests/web/staff/test_alerts.py \
		tests/web/staff/test_cases.py \
		tests/web/staff/test_reports.py

# Surveys on the released prompts/ folder. It needs git's history.
test-released: | $(UV)
	$(RUN) pytest $(ARGS) tests/released_prompts.py

lint: | $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports
	$(RUN) survey-agent check

install-check: | $(UV)
	$(RUN) python -m tests.installed $(UV)
	$(RUN) python -m tests.dockerfile

fhir-check: install
	.ci/check-fhir $(REFERENCE_DIR)

# DATA is a folder with the public sets that docs/reference/evaluation.md lists.
eval: | $(UV)
	$(RUN) python -m tests.evals $(DATA) $(ARGS)

# Fails when fewer emergencies are caught than before.
eval-gate: | $(UV)
	$(RUN) python -m tests.evals.gate $(DATA)
	$(RUN) python -m tests.evals.screening $(DATA)

# Writes the guards' weights anew, after a change to their phrases or examples.
fit-guards: | $(UV)
	$(RUN) --with scikit-learn python -m tests.evals.fit_guards $(ARGS)

# ARGS names the benchmarks to run. Without it they all run.
bench: | $(UV)
	$(RUN) python -m tests.benchmarks $(ARGS)

# In a mount namespace of its own, for the small disk that it fills.
faults: | $(UV)
	$(RUN) unshare --mount $$([ $$(id -u) = 0 ] || echo --map-current-user --keep-caps) python -m tests.faults $(ARGS)

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv
