# Public checks on each merge request. Save it as .gitlab-ci.yml in a released folder.
grade:
  image: python:3.13
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
  script:
    - git checkout --quiet --detach "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
    - python -m pip install --quiet .grader/*.whl
    # The job's container is thrown away and holds no hidden checks, so it may lack Landlock.
    - grade pr --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --head "$CI_COMMIT_SHA" --disposable --report junit.xml
  artifacts:
    when: always
    reports:
      junit: junit.xml
