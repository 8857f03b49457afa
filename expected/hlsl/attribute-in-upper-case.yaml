dxc:
  status: dropped
  diagnostics: []
  warnings: ["unknown attribute 'ROOTSIGNATURE' ignored [-Wunknown-attributes]"]
clang:
  status: dropped
  diagnostics: []
  warnings: ["unknown attribute 'ROOTSIGNATURE' ignored [-Wunknown-attributes]"]
