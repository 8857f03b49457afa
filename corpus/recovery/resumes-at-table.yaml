about: After an error clang resumes at DescriptorTable, with no need of a comma.
source: xx DescriptorTable(xx)
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: DescriptorTable}
