version: 2
project_name: sleigh

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # The go command takes the program's version from the tag.
    flags: [-trimpath, -buildvcs=true]
    # This leaves out a Markdown library that sleigh never calls, and that every worker would set up.
    tags: [urfave_cli_no_docs]
    ldflags: [-s -w]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, CHANGELOG.md, docs/*]

checksum:
  name_template: checksums.txt
