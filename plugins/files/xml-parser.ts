// What we use of fast-xml-parser. The build bundles it into this module, without the parts that xml.ts never reaches.
// eslint-disable-next-line @typescript-eslint/no-deprecated -- The validator's successor would double the parser's size.
export { XMLParser, XMLValidator } from 'fast-xml-parser';
