import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-GIED5VAW.js";import"./chunk-JMEOQAPZ.js";import"./chunk-S42IV6V5.js";import"./chunk-4NHPKZ3W.js";import"./chunk-MLFGOAVR.js";import"./chunk-EJPWF4PX.js";
import"./chunk-AW4SCJP5.js";import"./chunk-6G4RFP5J.js";import"./chunk-BHOI7BVL.js";import"./chunk-FG34D4EL.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
