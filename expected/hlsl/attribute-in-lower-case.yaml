dxc:
  status: dropped
  diagnostics: []
  warnings: ["unknown attribute 'rootsignature' ignored [-Wunknown-attributes]"]
clang:
  status: dropped
  diagnostics: []
  warnings: ["unknown attribute 'rootsignature' ignored; did you mean 'RootSignature'? [-Wunknown-attributes]"]
