# --update-baseline rewrites this file. It keeps each `note`, but no comments.
format: 3
known:
- {id: no-entry-point, file: hidden.hlsl, about: "", compilers: [dxc-1.9, clang-23], shaders: [hidden.hlsl], note: "reason 1"}
- id: unchecked-resources
  file: member.hlsl
  about: main
  text: "CBV(b1)"
  compilers: [dxc-1.9, clang-23]
  shaders: [member.hlsl]
  note: "reason 2"
- id: input-layout-without-flag
  file: mesh.hlsl
  about: POSITION
  text: "RootConstants(b0, num32BitConstants=1), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  shaders: [mesh.hlsl]
  note: "reason 3"
- {id: no-signature, file: mesh.hlsl, about: PSMain, compilers: [dxc-1.9, clang-23], shaders: [mesh.hlsl], note: "reason 4"}
- id: root-constants-overrun
  file: mesh.hlsl
  about: "Draw register(b0, space0)"
  text: "RootConstants(b0, num32BitConstants=1), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  shaders: [mesh.hlsl]
  note: "reason 5"
- id: unbound-resource
  file: mesh.hlsl
  about: "heights[] register(t2, space3)"
  text: "RootConstants(b0, num32BitConstants=1), CBV(b010)"
  compilers: [dxc-1.9, clang-23]
  shaders: [mesh.hlsl]
  note: "reason 6"
- id: local-overlaps-global
  file: rays.hlsl
  about: Hit
  text: "CBV(b0)"
  compilers: [dxc-1.9, clang-23]
  shaders: [rays.hlsl]
  note: "reason 7"
- {id: not-in-library, file: rays.hlsl, about: Tarce, compilers: [dxc-1.9, clang-23], shaders: [rays.hlsl], note: "reason 8"}
- {id: subobject, file: rays.hlsl, text: "CBV(b0)", compilers: [dxc-1.9, clang-23], shaders: [rays.hlsl], note: "reason 9"}
