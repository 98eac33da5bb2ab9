appId: org.segmentlab.app
copyright: Copyright (c) 2026 Segment Lab contributors
artifactName: segment-lab-${version}-${os}-${arch}.${ext}
directories: { output: release, buildResources: build/icons }
files:
  - out/**
  - lessons/courses/**
  - LICENSE
  - '!**/*.{map,ts,cts}'
# The engine's thread and PGlite read real files. package.json tells Node that they are ES modules.
asarUnpack: [package.json, out/main/**, out/database/**, lessons/courses/**, node_modules/**]
extraResources:
  - { from: LICENSE, to: licenses/segment-lab.txt }
  - { from: out/main/licenses.md, to: licenses/bundled-in-host.md }
  - { from: out/renderer/licenses.md, to: licenses/bundled-in-window.md }
  - { from: build/runtime-licenses.md, to: licenses/database-engine.md }
npmRebuild: false
publish: null
extraMetadata:
  # A deb must name a home page, and the project has none. The workflow puts the repository's address here.
  homepage: https://segment-lab.invalid

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: seglab
    name: Segment Lab assignment
    description: Segment Lab assignment
    mimeType: application/x-segment-lab
    role: Viewer

win: { target: [nsis, zip] }
nsis:
  oneClick: true
  perMachine: false
  artifactName: segment-lab-${version}-setup-${arch}.${ext}

mac:
  target: [dmg]
  category: public.app-category.education
  # Signed ad hoc: Apple silicon runs no unsigned code, and the hardened runtime needs a real identity.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [deb, AppImage]
  category: Education
  # Not `segment-lab`, which is the terminal command.
  executableName: segment-lab-desktop
  syncDesktopName: true
  maintainer: Segment Lab contributors
  synopsis: Training lab for Greenplum joins and Oracle segments
# The default runtime needs libfuse2, which Ubuntu 24.04 does not install.
toolsets: { appimage: 1.0.3 }
deb:
  # Paths, so that an assignment on a share does not arrive as an smb:// address.
  executableArgs: ['%F']
  # This list replaces electron-builder's, which lacks the last two.
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libgbm1
    # The new name first: on Ubuntu 24.04 the old one is only a virtual package.
    - libasound2t64 | libasound2
