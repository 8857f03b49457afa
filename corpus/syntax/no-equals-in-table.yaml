about: A table's visibility needs an equals sign.
source: DescriptorTable(visibility)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_expected, message: "'='"}
