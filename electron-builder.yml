appId: org.worldwright.editor
productName: Worldwright
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: packaging
icon: packaging/icon.png
publish: null
npmRebuild: false

# All code is bundled into dist/, but for the dictionary, which reads files beside itself, and libsql, which is native.
files:
  - dist/{node,preload,renderer,page,table}/**
  - "!dist/node/{worldwright,engine-child,table-child,simulation-thread,solver-thread}.js"
  - samples/**
  - templates/**
  - LICENSE
  - from: node_modules/dictionary-en
    to: node_modules/dictionary-en
    filter: [package.json, index.js, index.aff, index.dic, license]
  # npm may install more builds of libsql than the one that this app can load. `os` is the target's, where `platform` is the build machine's.
  - "!node_modules/@libsql/!(darwin-${arch}|${os}-${arch}-gnu|${os}32-${arch}-msvc){,/**}"
asarUnpack:
  - node_modules/@libsql/*/*.node

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Setting fuses breaks the signature, without which an Apple silicon Mac won't start the app.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: worldpack
    name: Worldwright World Pack
    description: Worldwright world pack
    mimeType: application/x-worldpack
    role: Viewer

linux:
  target: [deb, AppImage, tar.gz]
  executableName: worldwright
  maintainer: The Worldwright authors
  category: Development
  synopsis: World editor and playtester for text adventures

# A .deb must name a home page, and the project has none but its own files.
extraMetadata:
  homepage: file:///opt/Worldwright/

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.developer-tools

win:
  target: [nsis, zip]

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
