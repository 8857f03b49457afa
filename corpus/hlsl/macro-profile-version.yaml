about: The profile rootsig_1_0 selects the version in DXC, and not in clang.
args: -T rootsig_1_0 -E RS
hlsl: |
  #define RS "CBV(b1)"
expect:
  dxc: {fields: {version: "1.0"}}
  clang: {fields: {version: "1.1"}}
