import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as m,d as l,e as h}from"./chunk-P2DJ5TFL.js";import{ab as g,bb as p,cb as u,f as n,k as d}from"./chunk-HG63DD66.js";import{resolve as b}from"node:path";async function N(e){let r=["rev-parse",...["--show-toplevel","--absolute-git-dir","--git-path","index","--git-path","objects"],"--is-shallow-repository","HEAD","--symbolic-full-name","HEAD","--"],{ok:s,
stdout:a,stderr:i}=await m(r,{cwd:e}),[o,c,y="",x="",E,f="",T=""]=h(a);if(o===void 0||c===void 0)throw/not a git repository|must be run in a work tree/.test(i)?new n("This folder is not in a git worki\
ng tree.","Go to your checkout, or start one with `git init`."):new n(`git cannot open this repository: ${i.split(`
`)[0]}`,"Mend what git reports, and try again.");if(!s)throw new n("This branch has no commits yet, so there is nothing to stamp evidence with.","Make a first commit.");if(f.length!==40)throw new n("T\
his repository uses SHA-256 object ids.","doneness needs SHA-1 ids, as GitHub uses.");let k=/^refs\/heads\/(.+)/.exec(T)?.[1];return{root:o,gitDir:c,index:b(e,y),objects:b(e,x),shallow:E==="true",head:f,
branch:k}}var w=e=>e.replace(/^refs\/(heads|remotes\/[^/]+)\//,""),$=[/^refs\/remotes\/origin\/HEAD$/,/^refs\/remotes\/origin\/main$/,/^refs\/remotes\/origin\/master$/,/^refs\/remotes\/.+\/HEAD$/,/^refs\/heads\/main$/,
/^refs\/heads\/master$/];async function A(e){let r=h(await l(["for-each-ref","--format=%(refname) %(objectname) %(symref)",...["refs/remotes/*/HEAD","refs/remotes/origin/main","refs/remotes/origin/mas\
ter","refs/heads/main","refs/heads/master"]],{cwd:e})).map(o=>o.split(" ")),[s,a,i]=$.map(o=>r.find(([c=""])=>o.test(c))).find(Boolean)??[];if(s&&a)return{commit:a,name:w(i||s)};throw new n("There is \
no base branch: no remote has a default branch here, and there is no `main` or `master`.","Name it with `--base REF`. If this clone has only one branch, fetch the base first: `git fetch origin main:re\
fs/remotes/origin/main`.")}async function v(e,t){if(t===void 0)return A(e);for(let r of t.startsWith("-")?[]:[t,`origin/${t}`]){let{ok:s,stdout:a}=await m(["rev-parse",`${r}^{commit}`,"--symbolic-full\
-name",r,"--"],{cwd:e}),[i,o=""]=h(a);if(s&&i)return{commit:i,name:o.startsWith("refs/")?w(o):t}}throw new n(`The base ${d(t)} is not a branch or commit of this repository.`,"Check its spelling, or fe\
tch it first.")}import{readFileSync as D,statSync as H}from"node:fs";function P(e,t){try{let r=H(e);return r.isDirectory()?p:r.size>t?g(t):u(D(e),t)}catch(r){let{code:s}=r;return s==="ENOENT"?{refused:{message:"There is no such file.",fix:"Check the path."}}:{refused:{
message:`The file cannot be read (${s}).`,fix:"Check the path and its permissions."}}}}export{N as a,v as b,P as c};
