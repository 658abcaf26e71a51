import { kind, type OptionKinds } from '../options/option-kinds.ts';

/** Options of `WebFetch` and `WebSearch`. */
export interface WebOptions {
  /** `false` leaves out `WebFetch`. */
  fetch?: boolean;
  /** `false` leaves out `WebSearch`. */
  search?: boolean;
  /**
   * Private or loopback hosts that `WebFetch` may reach: `wiki.corp`, `*.corp`, `127.0.0.1:3000`, `10.0.0.0/8`. None by
   * default.
   */
  allowedPrivateHosts?: readonly string[];
  /** The key for Brave's search API. By default, the variable `BRAVE_API_KEY`. */
  braveApiKey?: string;
  /** The URL of Brave's web search, for a host that reaches it through a gateway. By default, Brave's own. */
  braveEndpoint?: string;
  /** Milliseconds for one call, redirects and retries included. By default, 30,000. */
  timeout?: number;
}

export const WEB_OPTIONS: OptionKinds<WebOptions> = {
  fetch: kind.flag,
  search: kind.flag,
  allowedPrivateHosts: kind.texts,
  braveApiKey: kind.text,
  braveEndpoint: kind.text,
  timeout: kind.positive,
};

export const DEFAULT_WEB_TIMEOUT = 30_000;
