about: Under -T rootsig, both compilers join the literals of the macro that -E names.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS "CBV(b1)," \
             "CBV(b2)"
expect:
  dxc: {fields: {parameters: [{register: 1}, {register: 2}]}}
  clang: {fields: {parameters: [{register: 1}, {register: 2}]}}
