import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-IUWG6J5Y.js";import"./chunk-I2XPY6DM.js";import"./chunk-S42IV6V5.js";import"./chunk-QB6IJKK3.js";import"./chunk-XQA4ULDO.js";import"./chunk-G7GFXSNC.js";
import"./chunk-TNUWVFPA.js";import"./chunk-FHWNJL3Z.js";import"./chunk-2CMO7LIQ.js";import"./chunk-QKJKLKNY.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
