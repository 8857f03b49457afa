about: After an error clang resumes at DescriptorTable, with no need of a comma.
source: xx DescriptorTable(xx)
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of DescriptorTable"}
